id: PTO-AVS-AGU-HL-LDI-PR-EXEC-001
summary: "HL.LDI.PR: elements, lanes"
instruction: HL.LDI.PR
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.ldi.pr [a0, -8], ->a1, a2
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a1: -91}
  cases:
  - name: the smallest
    given: {a0: 0x630, memory: {0x5ee: 8ad4000000000000 008002ad}}
    expect: {a1: 0x8000000000000000, a2: 0x5f0}
  - name: the largest
    given: {a0: 0x638, memory: {0x5be: 3d98ffffffffffff ff7f57c2}}
    run: hl.ldi.pr [a0, -15], ->a1, a2
    expect: {a1: 0x7fffffffffffffff, a2: 0x5c0}
  - name: mixed bytes
    given: {a0: 0x4e0, memory: {0x506: 171695f7b170f383 25d8f3b6}}
    run: hl.ldi.pr [a0, 5], ->a1, a2
    expect: {a1: 0xd82583f370b1f795, a2: 0x508}
  - name: their complement
    given: {a0: 0x970, memory: {0x92e: 8c756a084e8f0c7c da27111e}}
    expect: {a1: 0x27da7c0c8f4e086a, a2: 0x930}
  - name: zero, from address 0
    given: {a0: -32}
    run: hl.ldi.pr [a0, 4], ->a1, a2
    expect: {a1: 0, a2: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x5f8, a2: 0x6a0, memory: {0x600: e9e3106aa5691913, 0x688: 831bba24292412}}
    run: hl.ldi.pr [sp, 1], ->a0, a1; hl.ldi.pr [a2, -3], ->a3, a4
    expect: {a0: 0x131969a56a10e3e9, a1: 0x600, a3: 0x12242924ba1b83, a4: 0x688}
