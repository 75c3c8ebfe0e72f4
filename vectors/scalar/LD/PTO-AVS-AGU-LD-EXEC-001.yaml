id: PTO-AVS-AGU-LD-EXEC-001
summary: "LD: elements, lanes"
instruction: LD
origin: avs fill, with the model's results
given: {a2: -91}
run: ld [a0, a1], ->a2
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a1: 15}
  cases:
  - name: the smallest
    given: {a0: 0x56c, a1: 12, memory: {0x576: 64ab000000000000 0080e93c}}
    expect: {a2: 0x8000000000000000}
  - name: the largest
    given: {a0: 0xa41, memory: {0xa4e: 68faffffffffffff ff7f0a43}}
    expect: {a2: 0x7fffffffffffffff}
  - name: mixed bytes
    given: {a0: 0x5b9, memory: {0x5c6: 9542cefd68aaabd6 9cca4519}}
    expect: {a2: 0xca9cd6abaa68fdce}
  - name: their complement
    given: {a0: 0x4e2, a1: 14, memory: {0x4ee: ddb3310297555429 6335d2dc}}
    expect: {a2: 0x3563295455970231}
  - name: zero, from address 0
    given: {a0: 14, a1: -14}
    expect: {a2: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x608, a0: -8, a2: 0x693, a3: -11, memory: {0x600: cd75deb3ebfd383b, 0x688: f51e76bb6322af5b}}
    run: ld [sp, a0], ->a1; ld [a2, a3], ->a4
    expect: {a1: 0x3b38fdebb3de75cd, a4: 0x5baf2263bb761ef5}
