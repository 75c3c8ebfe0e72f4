id: PTO-AVS-SCALAR-LD-OR-RESULT-001
summary: LD.OR at the limits of its values
instruction: LD.OR
origin: avs fill, with the model's results
given: {a2: -91}
run: ld.or [a0], a1, ->a2
cases:
- rule: Memory gets the operation's result at its own width
  cases:
  - name: zeros
    given: {a0: 0x7b8, memory: {0x7b6: 7272, 0x7c0: 3b56}}
    expect: {a2: 0}
  - name: all ones
    given: {a0: 0x800, a1: -1, memory: {0x7fe: 6ba5ffffffffffff ffff1369}}
    expect: {a2: -1}
  - name: 0 and -1
    given: {a0: 0x748, a1: -1, memory: {0x746: 0d0c, 0x750: 85a5}}
    expect: {a2: 0, memory: {0x748: ffffffffffffffff}}
  - name: "-1 and 0"
    given: {a0: 0x538, memory: {0x536: b480ffffffffffff ffff0bf7}}
    expect: {a2: -1}
  - name: "-1 and 1"
    given: {a0: 0x5c0, a1: 1, memory: {0x5be: 72cfffffffffffff ffff5db2}}
    expect: {a2: -1}
  - name: the largest and 1
    given: {a0: 0x930, a1: 1, memory: {0x92e: d4a3ffffffffffff ff7f7e75}}
    expect: {a2: 0x7fffffffffffffff}
  - name: the largest and the smallest
    given: {a0: 0xab8, a1: 0x8000000000000000, memory: {0xab6: d149ffffffffffff ff7f36e8}}
    expect: {a2: 0x7fffffffffffffff, memory: {0xabf: ff}}
  - name: the smallest and the largest
    given: {a0: 0x9c0, a1: 0x7fffffffffffffff, memory: {0x9be: 6777000000000000 00807161}}
    expect: {a2: 0x8000000000000000, memory: {0x9c0: ffffffffffffffff}}
  - name: equal upper halves
    given: {a0: 0x7a0, a1: 0x57f77cd80000001, memory: {0x79e: 9424ffffff7fcd77 7f057cf4}}
    expect: {a2: 0x57f77cd7fffffff, memory: {0x7a3: ff}}
  - name: positive and negative
    given: {a0: 0x5f8, a1: 0x888e2dbd5e4d8f81, memory: {0x5f6: d9225e08f898b165 a84615dd}}
    expect: {a2: 0x46a865b198f8085e, memory: {0x5f8: df8ffddebd6daece}}
  - name: negative and positive
    given: {a0: 0xa40, a1: 0x64ce3b65b250053f, memory: {0xa3e: 4c57d83724fea906 1aa3ba2f}}
    expect: {a2: 0xa31a06a9fe2437d8, memory: {0xa40: ff3774feed3fdee7}}
- rule: The last bytes that a ring may reach are like any others
  run: ld.or.aqrlf [a0], a1, ->a2
  cases:
  - name: the end of memory
    given: {a0: 0xff8, a1: 0x889439b3268342a2, memory: {0xff8: 203c6d3860f8db89}}
    expect: {a2: 0x89dbf860386d3c20, memory: {0xff8: a27eef3ef3f9df}}
  - name: the end of an application's memory
    given: {a0: 0xbf8, a1: 0xb107b69916a87852, ring: 2, memory: {0xbf8: 80d89a18aa30a207}}
    expect: {a2: 0x7a230aa189ad880, memory: {0xbf8: d2f8ba1ebbb6a7b7}}
