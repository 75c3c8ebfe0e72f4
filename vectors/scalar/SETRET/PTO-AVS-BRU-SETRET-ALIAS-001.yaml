id: PTO-AVS-BRU-SETRET-ALIAS-001
summary: SETRET takes the place of ADDTPC to ra
instruction: SETRET
origin: avs fill, with the model's results
rule: The word that would be ADDTPC to ra writes halfwords to ra alone
cases:
- name: among other registers
  given: {a7: -91, ra: -91, s0: -91, t: [24, 25, 26, -91], u: [28, 29, 30, -91]}
  run: setret 0x5c7b7, ->ra
  expect: {ra: 0xb906e}
