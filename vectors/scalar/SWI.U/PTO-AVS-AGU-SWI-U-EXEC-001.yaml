id: PTO-AVS-AGU-SWI-U-EXEC-001
summary: "SWI.U: elements, lanes"
instruction: SWI.U
origin: avs fill, with the model's results
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x4b03318f80000000, a1: 0x666, memory: {0x66a: 6aeaffffff7f1544}}
    run: swi.u a0, [a1, 6]
    expect: {memory: {0x66c: 00000080}}
  - name: the largest
    given: {a0: 0xe910f44f7fffffff, a1: 0x811, memory: {0x802: 226b0000008005a3}}
    run: swi.u a0, [a1, -13]
    expect: {memory: {0x804: ffffff7f}}
  - name: mixed bytes
    given: {a0: 0x3e5dde8fe2f41632, a1: 0x913, memory: {0x902: 1cdbcde90b1de8cd}}
    run: swi.u a0, [a1, -15]
    expect: {memory: {0x904: 3216f4e2}}
  - name: their complement
    given: {a0: 0x8d62829d1d0be9cd, a1: 0x5bf, memory: {0x5b6: 7e713216f4e2c456}}
    run: swi.u a0, [a1, -7]
    expect: {memory: {0x5b8: cde90b1d}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0xe8f00dfea446b2c, a0: 0x604, a1: 0x849991f940e2a2e5, a2: 0x64c, a3: 0xdb70e04dc57da95e, a4: 0x67b, a5: 0xbfab125f5ccfc817, a6: 0x6d5, memory: {0x600: 2b9475f5, 0x644: 6bc35056, 0x688: b3d2a5ca, 0x6cc: ed492e1d}}
    run: swi.u sp, [a0, -4]; swi.u a1, [a2, -8]; swi.u a3, [a4, 13]; swi.u a5, [a6, -9]
    expect: {memory: {0x600: 2c6b44ea, 0x644: e5a2e240, 0x688: 5ea97dc5, 0x6cc: 17c8cf5c}}
