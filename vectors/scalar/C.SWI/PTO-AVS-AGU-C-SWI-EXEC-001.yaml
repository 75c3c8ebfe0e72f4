id: PTO-AVS-AGU-C-SWI-EXEC-001
summary: "C.SWI: elements, lanes"
instruction: C.SWI
origin: avs fill, with the model's results
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x568, t: [0x26e1afdb80000000], memory: {0x59e: aac4ffffff7fb3f4}}
    run: c.swi t#1, [a0, 14]
    expect: {memory: {0x5a0: 00000080}}
  - name: the largest
    given: {a0: 0xac0, t: [0xf534fde57fffffff], memory: {0xace: 7e500000008014ea}}
    run: c.swi t#1, [a0, 4]
    expect: {memory: {0xad0: ffffff7f}}
  - name: mixed bytes
    given: {a0: 0x52c, t: [0x5b5c7567dfb9ad13], memory: {0x4fe: 1884ec5246204e05}}
    run: c.swi t#1, [a0, -11]
    expect: {memory: {0x500: 13adb9df}}
  - name: their complement
    given: {a0: 0x504, t: [0xb6979129204652ec], memory: {0x4d2: d98a13adb9dfb80f}}
    run: c.swi t#1, [a0, -12]
    expect: {memory: {0x4d4: ec524620}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x66d2b19d2392f416, a0: 0x60c, a1: 0x2c620ed8e9b62f4, a2: 0x620, a3: 0x28dbd7f9143eb0dc, a4: 0x64c, a5: 0x1f9bf8ce6b440053, a6: 0x698, memory: {0x600: 951ab4ac, 0x644: ef373819, 0x688: a559897f, 0x6cc: 1b99630f}}
    run: c.movr sp, ->t; c.swi t#1, [a0, -3]; c.movr a1, ->t; c.swi t#1, [a2, 9]; c.movr a3, ->t; c.swi t#1, [a4, 15]; c.movr a5, ->t; c.swi t#1, [a6, 13]
    expect: {t: [0x1f9bf8ce6b440053, 0x28dbd7f9143eb0dc, 0x2c620ed8e9b62f4, 0x66d2b19d2392f416], memory: {0x600: 16f49223, 0x644: f4629b8e, 0x688: dcb03e14, 0x6cc: 5300446b}}
