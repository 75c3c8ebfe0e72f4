id: PTO-AVS-AGU-SW-EXEC-001
summary: "SW: elements, lanes"
instruction: SW
origin: avs fill, with the model's results
given: {a2: 1}
run: sw a0, [a1, a2<<2]
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x377dfa2380000000, a1: 0x484, a2: 8, memory: {0x4a2: b419ffffff7f0b55}}
    expect: {memory: {0x4a4: 00000080}}
  - name: the largest
    given: {a0: 0xbda678f37fffffff, a1: 0x444, memory: {0x446: ed0400000080e7f7}}
    expect: {memory: {0x448: ffffff7f}}
  - name: mixed bytes
    given: {a0: 0x4029ab45d6e40252, a1: 0x8b4, memory: {0x8b6: 3db9adfd1b292293}}
    expect: {memory: {0x8b8: 5202e4d6}}
  - name: their complement
    given: {a0: 0xa3e89e51291bfdad, a1: 0x7a8, a2: 6, memory: {0x7be: e41d5202e4d617a8}}
    expect: {memory: {0x7c0: adfd1b29}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0xceeca0995b17ee58, a0: 0x624, a1: -9, a2: 0x1aa18934da321b5a, a3: 0x674, a4: -12, a5: 0x7082174711fcfda3, a6: 0x660, a7: 10, ra: 0x5367f678d13c6dcc, s0: 0x6a4, memory: {0x600: 6dfbd898, 0x644: 8d3b72c4, 0x688: ad7f831c, 0x6cc: 1bf01a99}}
    run: sw sp, [a0, a1<<2]; sw a2, [a3, a4<<2]; sw a5, [a6, a7<<2]; sw ra, [s0, a7<<2]
    expect: {memory: {0x600: 58ee175b, 0x644: 5a1b32da, 0x688: a3fdfc11, 0x6cc: cc6d3cd1}}
