id: AVS-SCALAR-SETRET-RULES-001
summary: "SETRET: every code"
instruction: SETRET
origin: avs fill, with the model's results
rule: Each code of each field means what it should
given: {ra: -91}
cases:
- name: turn 0
  run: setret 0xf43c1, ->ra
  expect: {ra: 0x1e8882}
- name: turn 1
  run: setret 0, ->ra
  expect: {ra: 0x100}
- name: turn 2
  run: setret 1, ->ra
  expect: {ra: 0x102}
- name: turn 3
  run: setret 0xfffff, ->ra
  expect: {ra: 0x2000fe}
- name: turn 4
  run: setret 0x7ffff, ->ra
  expect: {ra: 0x1000fe}
- name: turn 5
  run: setret 0x80000, ->ra
  expect: {ra: 0x100100}
