id: PTO-AVS-AGU-HL-SWIP-U-EXEC-001
summary: "HL.SWIP.U: elements, lanes"
instruction: HL.SWIP.U
origin: avs fill, with the model's results
run: hl.swip.u a0, a1, [a2, -11]
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x2362ff8f80000000, a1: 0x929a45a97fffffff, a2: 0x819, memory: {0x826: b8d2ffffff7f0000 0080c346}}
    run: hl.swip.u a0, a1, [a2, 15]
    expect: {memory: {0x828: 00000080ffffff7f}}
  - name: the largest
    given: {a0: 0xc6d9c0d37fffffff, a1: 0x6f393ba180000001, a2: 0x7a3, memory: {0x796: cbf500000080feff ff7f0dfd}}
    expect: {memory: {0x798: ffffff7f01000080}}
  - name: mixed bytes
    given: {a0: 0x5355e545f8975d4d, a1: 0xe3fd20eb0768a2b2, a2: 0x94b, memory: {0x93e: b346b2a268074d5d 97f80e80}}
    expect: {memory: {0x940: 4d5d97f8b2a26807}}
  - name: their complement
    given: {a0: 0x85768bad0768a2b2, a1: 0x32725b4ff8975d4d, a2: 0x905, memory: {0x8fa: c87f4d5d97f8b2a2 6807dcf8}}
    run: hl.swip.u a0, a1, [a2, -9]
    expect: {memory: {0x8fc: b2a268074d5d97f8}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x4995256810023532, a0: 0x75327c99385fb775, a1: 0x5f4, a2: 0x676007e4bf260036, a3: 0x1a001ecf0285517d, a4: 0x64c, a5: 0xeaa707f4ca217e52, a6: 0x216b5db218ae4707, a7: 0x691, ra: 0xdc55feb52cde29fc, s0: 0x55a06576e213830b, s1: 0x6cb, memory: {0x600: 1315e7bf7d5947cf, 0x644: 797e3c58af587540, 0x688: 0f11e9af81a35713, 0x6cc: abbb8f0f954ec17b}}
    run: hl.swip.u sp, a0, [a1, 12]; hl.swip.u a2, a3, [a4, -8]; hl.swip.u a5, a6, [a7, -9]; hl.swip.u ra, s0, [s1, 1]
    expect: {memory: {0x600: 3235021075b75f38, 0x644: 360026bf7d518502, 0x688: 527e21ca0747ae18, 0x6cc: fc29de2c0b8313e2}}
