id: PTO-AVS-AGU-HL-SHI-U-EXEC-001
summary: "HL.SHI.U: elements, lanes"
instruction: HL.SHI.U
origin: avs fill, with the model's results
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x516032df59eb8000, a1: 0x720, memory: {0x720: 086bff7f8918}}
    run: hl.shi.u a0, [a1, 2]
    expect: {memory: {0x722: 0080}}
  - name: the largest
    given: {a0: 0xc2fa8e53bb257fff, a1: 0x54d, memory: {0x550: 31f40080918a}}
    run: hl.shi.u a0, [a1, 5]
    expect: {memory: {0x552: ff7f}}
  - name: mixed bytes
    given: {a0: 0x3c1865fe4b3ea68, a1: 0x447, memory: {0x440: 07d197157d45}}
    run: hl.shi.u a0, [a1, -5]
    expect: {memory: {0x442: 68ea}}
  - name: their complement
    given: {a0: 0xa18145e949851597, a1: 0x87c, memory: {0x86e: 85f668ea774f}}
    run: hl.shi.u a0, [a1, -12]
    expect: {memory: {0x870: 9715}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 14
    given: {sp: 0xd42a750b14b5b5a2, a0: 0x5f7, a1: 0x3257981ec72121bc, a2: 0x613, a3: 0x1a080a69703f2a34, a4: 0x63b, a5: 0x73ad5eab2036f92b, a6: 0x65b, a7: 0x48116b5b7cfc7fe0, ra: 0x687, s0: 0x62e7ba561c8e5443, s1: 0x69b, s2: 0xf7e4697220bde910, s3: 0x6db, s4: 0xb1fb61bfefab443e, s5: 0x6e1, memory: {0x600: b3bf, 0x622: 6317, 0x644: d975, 0x666: c3fd, 0x688: 235c, 0x6aa: c172, 0x6cc: 052a, 0x6ee: 83a2}}
    run: |
      hl.shi.u sp, [a0, 9]
      hl.shi.u a1, [a2, 15]
      hl.shi.u a3, [a4, 9]
      hl.shi.u a5, [a6, 11]
      hl.shi.u a7, [ra, 1]
      hl.shi.u s0, [s1, 15]
      hl.shi.u s2, [s3, -15]
      hl.shi.u s4, [s5, 13]
    expect: {memory: {0x600: a2b5, 0x622: bc21, 0x644: 342a, 0x666: 2bf9, 0x688: e07f, 0x6aa: 4354, 0x6cc: 10e9, 0x6ee: 3e44}}
