id: PTO-AVS-AGU-HL-LHUIP-EXEC-001
summary: "HL.LHUIP: elements, lanes"
instruction: HL.LHUIP
origin: avs fill, with the model's results
run: hl.lhuip [a0, -10], ->a1, a2
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a1: -91, a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x876, memory: {0x860: eab90080ff7ff17d}}
    expect: {a1: 0x8000, a2: 0x7fff}
  - name: the largest
    given: {a0: 0x9b4, memory: {0x9ca: 5bd5ff7f0180b4f5}}
    run: hl.lhuip [a0, 12], ->a1, a2
    expect: {a1: 0x7fff, a2: 0x8001}
  - name: mixed bytes
    given: {a0: 0x9a8, memory: {0x996: b6cc23cbdc345792}}
    run: hl.lhuip [a0, -8], ->a1, a2
    expect: {a1: 0xcb23, a2: 0x34dc}
  - name: their complement
    given: {a0: 0x9ea, memory: {0x9d4: 3d08dc3423cb9359}}
    expect: {a1: 0x34dc, a2: 0xcb23}
  - name: zero, from address 0
    given: {a0: 14}
    run: hl.lhuip [a0, -7], ->a1, a2
    expect: {a1: 0, a2: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x616, a2: 0x628, a5: 0x65a, ra: 0x668, s2: 0x67a, s5: 0x698, s8: 0x6de, memory: {0x600: 01b655ae, 0x622: 876f595d, 0x644: 9bd13fd0, 0x666: ed2ed16b, 0x688: 83fe157e, 0x6aa: b3802b02, 0x6cc: 8387e7b5}}
    run: |
      hl.lhuip [sp, -11], ->a0, a1
      hl.lhuip [a2, -3], ->a3, a4
      hl.lhuip [a5, -11], ->a6, a7
      hl.lhuip [ra, -1], ->s0, s1
      hl.lhuip [s2, 7], ->s3, s4
      hl.lhuip [s5, 9], ->s6, s7
      hl.lhuip [s8, -9], ->x0, x1
    expect: {a0: 0xb601, a1: 0xae55, a3: 0x6f87, a4: 0x5d59, a6: 0xd19b, a7: 0xd03f, s0: 0x2eed, s1: 0x6bd1, s3: 0xfe83, s4: 0x7e15, s6: 0x80b3, s7: 0x22b, x0: 0x8783, x1: 0xb5e7}
  - name: at byte 14
    given: {sp: 0x6d6, memory: {0x6ee: fdbdd5b7}}
    run: hl.lhuip [sp, 12], ->a0, a1
    expect: {a0: 0xbdfd, a1: 0xb7d5}
