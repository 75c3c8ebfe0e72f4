id: PTO-AVS-AGU-HL-SWP-EXEC-001
summary: "HL.SWP: elements, lanes"
instruction: HL.SWP
origin: avs fill, with the model's results
given: {a3: 13}
run: hl.swp a0, a1, [a2, a3<<2]
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x3569e9c980000000, a1: 0xcbb12d8b7fffffff, a2: 0x6e4, a3: -14, memory: {0x6aa: 5aa5ffffff7f0000 00806694}}
    expect: {memory: {0x6ac: 00000080ffffff7f}}
  - name: the largest
    given: {a0: 0xe75324557fffffff, a1: 0x4024793580000001, a2: 0x6c8, memory: {0x6fa: 48ae00000080feff ff7fb2b3}}
    expect: {memory: {0x6fc: ffffff7f01000080}}
  - name: mixed bytes
    given: {a0: 0x2771fb43ec8073f1, a1: 0xa83f59e3137f8c0e, a2: 0x410, memory: {0x442: 53800e8c7f13f173 80ec0595}}
    expect: {memory: {0x444: f17380ec0e8c7f13}}
  - name: their complement
    given: {a0: 0xee13bc27137f8c0e, a1: 0x7f44cd5dec8073f1, a2: 0x83c, memory: {0x86e: 609bf17380ec0e8c 7f13c359}}
    expect: {memory: {0x870: 0e8c7f13f17380ec}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x28ea089b4cadb01b, a0: 0xf84d7539430da85c, a1: 0x624, a2: -9, a3: 0xc62edd36e37ec189, a4: 0xf8f19d9b2074fbb7, a5: 0x670, a6: -11, a7: 0xf1490c7242da6e, ra: 0x668c4ffcd133de50, s0: 0x694, s1: -3, s2: 0xeb9602111b92d821, s3: 0xde53cab836abd778, s4: 0x708, s5: -15, memory: {0x600: 752ea4f4e18aec44, 0x644: d5da5b2215242eb4, 0x688: 83f79692ffb03d3e, 0x6cc: 33e243f51d899b7a}}
    run: hl.swp sp, a0, [a1, a2<<2]; hl.swp a3, a4, [a5, a6<<2]; hl.swp a7, ra, [s0, s1<<2]; hl.swp s2, s3, [s4, s5<<2]
    expect: {memory: {0x600: 1bb0ad4c5ca80d43, 0x644: 89c17ee3b7fb7420, 0x688: 6eda427250de33d1, 0x6cc: 21d8921b78d7ab36}}
