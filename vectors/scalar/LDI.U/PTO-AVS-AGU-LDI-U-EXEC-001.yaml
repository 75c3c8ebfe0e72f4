id: PTO-AVS-AGU-LDI-U-EXEC-001
summary: "LDI.U: elements, lanes"
instruction: LDI.U
origin: avs fill, with the model's results
given: {a1: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0xa8b, memory: {0xa7e: 0132000000000000 008003a8}}
    run: ldi.u [a0, -11], ->a1
    expect: {a1: 0x8000000000000000}
  - name: the largest
    given: {a0: 0x951, memory: {0x94e: a4dcffffffffffff ff7f4a76}}
    run: ldi.u [a0, -1], ->a1
    expect: {a1: 0x7fffffffffffffff}
  - name: mixed bytes
    given: {a0: 0x9c8, memory: {0x9be: 173986a2bcdf7954 35c6ab5e}}
    run: ldi.u [a0, -8], ->a1
    expect: {a1: 0xc6355479dfbca286}
  - name: their complement
    given: {a0: 0x493, memory: {0x496: 1bcc795d432086ab ca39c3be}}
    run: ldi.u [a0, 5], ->a1
    expect: {a1: 0x39caab8620435d79}
  - name: zero, from address 0
    given: {a0: 5}
    run: ldi.u [a0, -5], ->a1
    expect: {a1: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x5f4, a1: 0x692, memory: {0x600: a362f40d3c5620b8, 0x688: 819ddce3c7d48097}}
    run: ldi.u [sp, 12], ->a0; ldi.u [a1, -10], ->a2
    expect: {a0: 0xb820563c0df462a3, a2: 0x9780d4c7e3dc9d81}
