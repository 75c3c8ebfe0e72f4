id: PTO-AVS-AGU-LDI-EXEC-001
summary: "LDI: elements, lanes"
instruction: LDI
origin: avs fill, with the model's results
given: {a1: -91}
run: ldi [a0, -9], ->a1
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x9b0, memory: {0x966: 7a38000000000000 00805738}}
    expect: {a1: 0x8000000000000000}
  - name: the largest
    given: {a0: 0xa88, memory: {0xaf6: 1684ffffffffffff ff7f38c2}}
    run: ldi [a0, 14], ->a1
    expect: {a1: 0x7fffffffffffffff}
  - name: mixed bytes
    given: {a0: 0x890, memory: {0x816: fed9314f9fbf838a 18f63e86}}
    run: ldi [a0, -15], ->a1
    expect: {a1: 0xf6188a83bf9f4f31}
  - name: their complement
    given: {a0: 0x9c0, memory: {0x976: 142dceb060407c75 e709220c}}
    expect: {a1: 0x9e7757c4060b0ce}
  - name: zero, from address 0
    given: {a0: 40}
    run: ldi [a0, -5], ->a1
    expect: {a1: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x598, a1: 0x6d0, memory: {0x600: 0f1f725ad770009a, 0x688: 2fda9861712bb20f}}
    run: ldi [sp, 13], ->a0; ldi [a1, -9], ->a2
    expect: {a0: 0x9a0070d75a721f0f, a2: 0xfb22b716198da2f}
