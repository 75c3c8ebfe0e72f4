id: PTO-AVS-AGU-HL-SWIP-EXEC-001
summary: "HL.SWIP: elements, lanes"
instruction: HL.SWIP
origin: avs fill, with the model's results
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x1d7aac1180000000, a1: 0xdacdf5d37fffffff, a2: 0x79c, memory: {0x772: b322ffffff7f0000 0080f423}}
    run: hl.swip a0, a1, [a2, -10]
    expect: {memory: {0x774: 00000080ffffff7f}}
  - name: the largest
    given: {a0: 0x9fd3cf1f7fffffff, a1: 0x3a71682d80000001, a2: 0x73c, memory: {0x6fe: d91a00000080feff ff7f54a0}}
    run: hl.swip a0, a1, [a2, -15]
    expect: {memory: {0x700: ffffff7f01000080}}
  - name: mixed bytes
    given: {a0: 0x4878c5ebdf68dc70, a1: 0xe90e3a032097238f, a2: 0x988, memory: {0x96a: be358f23972070dc 68dfc59b}}
    run: hl.swip a0, a1, [a2, -7]
    expect: {memory: {0x96c: 70dc68df8f239720}}
  - name: their complement
    given: {a0: 0xfb3dd7eb2097238f, a1: 0x65a7425df68dc70, a2: 0x620, memory: {0x5ea: 024970dc68df8f23 97200c27}}
    run: hl.swip a0, a1, [a2, -13]
    expect: {memory: {0x5ec: 8f23972070dc68df}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0xc75d8f78753ddc97, a0: 0x990ab7bba643cb5c, a1: 0x618, a2: 0x1981da8af6b09823, a3: 0x3e312c3839604434, a4: 0x638, a5: 0xd0c24f1b5bffe710, a6: 0xb6422b8a1f278230, a7: 0x694, ra: 0x11283df34a280c11, s0: 0xf3b7705bc70667f2, s1: 0x6d4, memory: {0x600: c536752d799faaa8, 0x644: d53c433881e01ba3, 0x688: f120daa4a193ef4c, 0x6cc: d91a6fef1df98ffa}}
    run: hl.swip sp, a0, [a1, -6]; hl.swip a2, a3, [a4, 3]; hl.swip a5, a6, [a7, -3]; hl.swip ra, s0, [s1, -2]
    expect: {memory: {0x600: 97dc3d755ccb43a6, 0x644: 2398b0f634446039, 0x688: 10e7ff5b3082271f, 0x6cc: 110c284af26706c7}}
