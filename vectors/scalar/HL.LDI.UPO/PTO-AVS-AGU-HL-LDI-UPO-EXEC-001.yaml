id: PTO-AVS-AGU-HL-LDI-UPO-EXEC-001
summary: "HL.LDI.UPO: elements, lanes"
instruction: HL.LDI.UPO
origin: avs fill, with the model's results
given: {a2: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a1: -91}
  cases:
  - name: the smallest
    given: {a0: 0x4b8, memory: {0x4b6: e5ca000000000000 008026ee}}
    run: hl.ldi.upo [a0, -11], ->a1, a2
    expect: {a1: 0x8000000000000000, a2: 0x4ad}
  - name: the largest
    given: {a0: 0x570, memory: {0x56e: 78b7ffffffffffff ff7fdf57}}
    run: hl.ldi.upo [a0, 12], ->a1, a2
    expect: {a1: 0x7fffffffffffffff, a2: 0x57c}
  - name: mixed bytes
    given: {a0: 0x5a0, memory: {0x59e: 8ef8997b658da6ef 5dc59d82}}
    run: hl.ldi.upo [a0, -4], ->a1, a2
    expect: {a1: 0xc55defa68d657b99, a2: 0x59c}
  - name: their complement
    given: {a0: 0x8e0, memory: {0x8de: 493166849a725910 a23a6b58}}
    run: hl.ldi.upo [a0, -2], ->a1, a2
    expect: {a1: 0x3aa21059729a8466, a2: 0x8de}
  - name: zero, from address 0
    run: hl.ldi.upo [a0, 10], ->a1, a2
    expect: {a1: 0, a2: 10}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x600, a2: 0x688, memory: {0x600: d7565964a6359830, 0x688: f35e88a236d59515}}
    run: hl.ldi.upo [sp, -6], ->a0, a1; hl.ldi.upo [a2, -2], ->a3, a4
    expect: {a0: 0x309835a6645956d7, a1: 0x5fa, a3: 0x1595d536a2885ef3, a4: 0x686}
