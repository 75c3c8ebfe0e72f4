id: PTO-AVS-AGU-HL-SWI-U-EXEC-001
summary: "HL.SWI.U: elements, lanes"
instruction: HL.SWI.U
origin: avs fill, with the model's results
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x7dc135ed80000000, a1: 0x595, memory: {0x5a2: 344dffffff7fa72e}}
    run: hl.swi.u a0, [a1, 15]
    expect: {memory: {0x5a4: 00000080}}
  - name: the largest
    given: {a0: 0x9a539c357fffffff, a1: 0x526, memory: {0x52e: 7efc00000080d0d6}}
    run: hl.swi.u a0, [a1, 10]
    expect: {memory: {0x530: ffffff7f}}
  - name: mixed bytes
    given: {a0: 0x9e192bbe935a09a, a1: 0xabe, memory: {0xab2: 389c655fca16448c}}
    run: hl.swi.u a0, [a1, -10]
    expect: {memory: {0xab4: 9aa035e9}}
  - name: their complement
    given: {a0: 0xff7a8b2d16ca5f65, a1: 0x726, memory: {0x716: 52ec9aa035e99003}}
    run: hl.swi.u a0, [a1, -14]
    expect: {memory: {0x718: 655fca16}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x6b0bcc742e181bfc, a0: 0x607, a1: 0xc1e80855bf31e96, a2: 0x64d, a3: 0x3089a95c557d117c, a4: 0x68c, a5: 0xfd9b725d84f3e3da, a6: 0x6bd, memory: {0x600: 45f9c272, 0x644: cb6d6d57, 0x688: d50981cf, 0x6cc: d9feeb55}}
    run: hl.swi.u sp, [a0, -7]; hl.swi.u a1, [a2, -9]; hl.swi.u a3, [a4, -4]; hl.swi.u a5, [a6, 15]
    expect: {memory: {0x600: fc1b182e, 0x644: 961ef35b, 0x688: 7c117d55, 0x6cc: dae3f384}}
