id: PTO-AVS-AGU-SHI-EXEC-001
summary: "SHI: elements, lanes"
instruction: SHI
origin: avs fill, with the model's results
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x7e1db0112bed8000, a1: 0x8b4, memory: {0x8be: 9204ff7fd7e0}}
    run: shi a0, [a1, 6]
    expect: {memory: {0x8c0: 0080}}
  - name: the largest
    given: {a0: 0x9d0886a3e8ad7fff, a1: 0x452, memory: {0x44c: a10b008037f9}}
    run: shi a0, [a1, -2]
    expect: {memory: {0x44e: ff7f}}
  - name: mixed bytes
    given: {a0: 0x19ea01e56bd7dd30, a1: 0x68c, memory: {0x674: 1e73cf22bc9b}}
    run: shi a0, [a1, -11]
    expect: {memory: {0x676: 30dd}}
  - name: their complement
    given: {a0: 0xc1ed87910be522cf, a1: 0xaa6, memory: {0xabc: ceef30dd9fbc}}
    run: shi a0, [a1, 12]
    expect: {memory: {0xabe: cf22}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 14
    given: {sp: 0x5b7e09d63da4cb07, a0: 0x604, a1: 0x1d33f3e7e0a85cb9, a2: 0x62e, a3: 0xebffb5e5f78fb751, a4: 0x626, a5: 0xfe1ed58bc5def2d3, a6: 0x67e, a7: 0x5a655c4bfebac7a6, ra: 0x67c, s0: 0x19a556babaad161a, s1: 0x698, s2: 0xf030dc135f09e1bf, s3: 0x6b0, s4: 0x7af831d23013f8e5, s5: 0x6f0, memory: {0x600: b398, 0x622: b979, 0x644: 45b9, 0x666: 8182, 0x688: 7bea, 0x6aa: 7331, 0x6cc: 0526, 0x6ee: c564}}
    run: shi sp, [a0, -2]; shi a1, [a2, -6]; shi a3, [a4, 15]; shi a5, [a6, -12]; shi a7, [ra, 6]; shi s0, [s1, 9]; shi s2, [s3, 14]; shi s4, [s5, -1]
    expect: {memory: {0x600: 07cb, 0x623: 5c, 0x644: 51b7, 0x666: d3f2, 0x688: a6c7, 0x6aa: 1a16, 0x6cc: bfe1, 0x6ee: e5f8}}
