id: PTO-AVS-AGU-HL-LDP-EXEC-001
summary: "HL.LDP: elements, lanes"
instruction: HL.LDP
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.ldp [a0, a1], ->a2, a3
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x73c, a1: -12, memory: {0x72e: 2a6d000000000000 0080ffffffffffff ff7f4521}}
    expect: {a2: 0x8000000000000000, a3: 0x7fffffffffffffff}
  - name: the largest
    given: {a0: 0x7e6, a1: -6, memory: {0x7de: f198ffffffffffff ff7f010000000000 0080725a}}
    expect: {a2: 0x7fffffffffffffff, a3: 0x8000000000000001}
  - name: mixed bytes
    given: {a0: 0x4b4, a1: -4, memory: {0x4ae: dafc0ea5c40b5bcc 46f9f15a3bf4a433 b9061814}}
    expect: {a2: 0xf946cc5b0bc4a50e, a3: 0x6b933a4f43b5af1}
  - name: their complement
    given: {a0: 0x75e, a1: 2, memory: {0x75e: 7c9cf15a3bf4a433 b9060ea5c40b5bcc 46f9e6e9}}
    expect: {a2: 0x6b933a4f43b5af1, a3: 0xf946cc5b0bc4a50e}
  - name: zero, from address 0
    given: {a0: -10, a1: 10}
    expect: {a2: 0, a3: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x5f9, a0: 7, a3: 0x697, a4: -15, memory: {0x600: 7d8197221af6f760 6b2a81a6b9cebe2b, 0x688: ef5816812a85f5e9 494d6199282db84b}}
    run: hl.ldp [sp, a0], ->a1, a2; hl.ldp [a3, a4], ->a5, a6
    expect: {a1: 0x60f7f61a2297817d, a2: 0x2bbeceb9a6812a6b, a5: 0xe9f5852a811658ef, a6: 0x4bb82d2899614d49}
