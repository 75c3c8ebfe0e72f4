id: PTO-AVS-AGU-LWI-EXEC-001
summary: "LWI: elements, lanes"
instruction: LWI
origin: avs fill, with the model's results
given: {a1: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x478, memory: {0x49a: d4ef000000802a4e}}
    run: lwi [a0, 9], ->a1
    expect: {a1: 0xffffffff80000000}
  - name: the largest
    given: {a0: 0x6ec, memory: {0x6e6: 440bffffff7f9b5b}}
    run: lwi [a0, -1], ->a1
    expect: {a1: 0x7fffffff}
  - name: mixed bytes
    given: {a0: 0x70c, memory: {0x6fe: 5c8f028807eaecf6}}
    run: lwi [a0, -3], ->a1
    expect: {a1: 0xffffffffea078802}
  - name: their complement
    given: {a0: 0x8f8, memory: {0x8d2: bda5fd77f815eb5b}}
    run: lwi [a0, -9], ->a1
    expect: {a1: 0x15f877fd}
  - name: zero, from address 0
    given: {a0: -28}
    run: lwi [a0, 7], ->a1
    expect: {a1: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x5e0, a1: 0x630, a3: 0x6b0, a5: 0x6bc, memory: {0x600: 4b28935f, 0x644: d38a6ee7, 0x688: 359ac7e0, 0x6cc: 37953da0}}
    run: lwi [sp, 8], ->a0; lwi [a1, 5], ->a2; lwi [a3, -10], ->a4; lwi [a5, 4], ->a6
    expect: {a0: 0x5f93284b, a2: 0xffffffffe76e8ad3, a4: 0xffffffffe0c79a35, a6: 0xffffffffa03d9537}
