id: PTO-AVS-AGU-HL-SHI-U-BOUND-001
summary: "HL.SHI.U: offsets, crossings, last places"
instruction: HL.SHI.U
origin: avs fill, with the model's results
run: hl.shi.u a0, [a1, 2]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x3b73430a2ec0d1bf, a0: 0x75a, a1: 0x938787fd18880323, a2: 0x8c3, a3: 0xbc2580f93b469bff, a4: 0xa4d, a5: 0xc8ffbdc618580597, a6: 0xffffffffffe00799, a7: 0x4536548bdb90a7bf, ra: 0x200a8c, memory: {0x75a: fd04, 0x798: ebfd, 0x8c4: 21f0, 0xa4c: 29e4, 0xa8c: 2f83}}
    run: hl.shi.u sp, [a0, 0]; hl.shi.u a1, [a2, 1]; hl.shi.u a3, [a4, -1]; hl.shi.u a5, [a6, 0x1fffff]; hl.shi.u a7, [ra, -0x200000]
    expect: {memory: {0x75a: bfd1, 0x798: 9705, 0x8c4: 2303, 0xa4c: ff9b, 0xa8c: bfa7}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x9d2de449d28476b6, a1: 0x53e, memory: {0x540: 4d4a}}
    expect: {memory: {0x540: b676}}
  - name: down across a line
    given: {a0: 0x384e647d6adac5a3, a1: 0xa80, memory: {0xa7e: 8b8b}}
    run: hl.shi.u a0, [a1, -2]
    expect: {memory: {0xa7e: a3c5}}
  - name: up across a page
    given: {a0: 0x8c8d3f9c9858890e, a1: 0x4ffe, memory_size: 32768, memory: {0x5000: 838f}}
    expect: {memory: {0x5000: 0e89}}
  - name: down across a page
    given: {a0: 0x12f6905a53e8ad81, a1: 0xf000, memory_size: 65536, memory: {0xeffe: b97d}}
    run: hl.shi.u a0, [a1, -2]
    expect: {memory: {0xeffe: 81ad}}
  - name: up past the top
    given: {a0: 0x8f576e9c5dc8af81, a1: -2, memory: {0x2: 4b2a}}
    run: hl.shi.u a0, [a1, 4]
    expect: {memory: {0x2: 81af}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xa11f6b65ae1d24e7, a1: 0xff8, ring: 1, memory: {0xffe: a5b5}}
    run: hl.shi.u a0, [a1, 6]
    expect: {memory: {0xffe: e724}}
  - name: the end of an application's memory
    given: {a0: 0x9cd8fb35820a878c, a1: 0xc0b, ring: 2, memory: {0xbfe: 03a6}}
    run: hl.shi.u a0, [a1, -13]
    expect: {memory: {0xbfe: 8c87}}
