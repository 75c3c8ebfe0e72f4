id: PTO-AVS-AGU-HL-SHIP-U-EXEC-001
summary: HL.SHIP.U moves the right bytes
instruction: HL.SHIP.U
origin: avs fill, with the model's results
rule: The source's low 16 bits are stored, lowest byte first, and no others
cases:
- name: the smallest
  given: {a0: 0x524bd6342b938000, a1: 0xcb4f79dc57037fff, a2: 0x841, memory: {0x83c: d978ff7f00804cde}}
  run: hl.ship.u a0, a1, [a2, -3]
  expect: {memory: {0x83e: 0080ff7f}}
- name: the largest
  given: {a0: 0x994f8340e5b37fff, a1: 0xaf6b5f5409b8000, a2: 0x8c6, memory: {0x8be: 016a0080ff7f746f}}
  run: hl.ship.u a0, a1, [a2, -6]
  expect: {memory: {0x8c0: ff7f0080}}
- name: mixed bytes
  given: {a0: 0x5bbee890453ba864, a1: 0xa9d5a41a105f7126, a2: 0x610, memory: {0x612: b9479b57d98ef1f2}}
  run: hl.ship.u a0, a1, [a2, 4]
  expect: {memory: {0x614: 64a82671}}
