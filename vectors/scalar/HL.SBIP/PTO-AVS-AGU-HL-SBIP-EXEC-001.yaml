id: PTO-AVS-AGU-HL-SBIP-EXEC-001
summary: HL.SBIP moves the right bytes
instruction: HL.SBIP
origin: avs fill, with the model's results
rule: The source's low 8 bits are stored, lowest byte first, and no others
cases:
- name: the smallest
  given: {a0: 0x3abfd7ef18c4bb80, a1: 0x829c56959d41ad7f, a2: 0xabc, memory: {0xabd: a4187f809188}}
  run: hl.sbip a0, a1, [a2, 3]
  expect: {memory: {0xabf: 807f}}
- name: the largest
  given: {a0: 0xdda2c6203277cf7f, a1: 0x5b36da5bb6406180, a2: 0x873, memory: {0x87e: 31e6807f4ddc}}
  run: hl.sbip a0, a1, [a2, 13]
  expect: {memory: {0x880: 7f80}}
- name: mixed bytes
  given: {a0: 0x4d31992145b0e7a8, a1: 0xd6047d4a4ccbbb5e, a2: 0x9f3, memory: {0x9e6: c65557a1046d}}
  run: hl.sbip a0, a1, [a2, -11]
  expect: {memory: {0x9e8: a85e}}
