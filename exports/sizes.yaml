# Card sizes, in millimetres.
sizes:
  - {name: poker, width: 63, height: 88}
  - {name: bridge, width: 57, height: 88}
  - {name: tarot, width: 70, height: 120}
  - {name: index, width: 76.2, height: 127}
  - {name: large, width: 88.9, height: 127}
