id: PTO-AVS-AGU-SD-BOUND-001
summary: SD at the limits of its offset and of memory
instruction: SD
origin: avs fill, with the model's results
run: sd a0, [a1, a2<<3]
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0x15c8fd4fa1a02b15, a1: 0xd57c70ad88313a10, a2: 0xa55071ea4ef9d9f7, memory: {0x9c8: b3bd072eb697a74d}}
    expect: {memory: {0x9c8: 152ba0a14ffdc815}}
  - name: its complement
    given: {a0: 0xb11993dba5dd9e4e, a1: 0x2a838f5277ced400, a2: 0x5aaf8e15b1062608, memory: {0x440: 4545458d43df23f9}}
    expect: {memory: {0x440: 4e9edda5db9319b1}}
  - name: ".sw of a negative word"
    given: {a0: 0xcf3c706d88351b51, a1: 0x390bd2f50, a2: 0x17c2a2d38de85ae3, memory: {0x668: db5c1158021c461f}}
    run: sd a0, [a1, a2.sw<<3]
    expect: {memory: {0x668: 511b35886d703ccf}}
  - name: ".uw of a negative word"
    given: {a0: 0x9a8475f20498237f, a1: 0xfffffffab41a81a0, a2: 0x6586ebda97cb0cd, memory: {0x808: eb1e39e8dc9fcd85}}
    run: sd a0, [a1, a2.uw<<3]
    expect: {memory: {0x808: 7f239804f275849a}}
  - name: ".neg of a negative word"
    given: {a0: 0x299303ac5c5e48e1, a1: 0x4836ccddea419170, a2: 0x906d99bbd48316d, memory: {0x608: df7c403856eab19e}}
    run: sd a0, [a1, a2.neg<<3]
    expect: {memory: {0x608: e1485e5cac039329}}
  - name: ".sw of a positive word"
    given: {a0: 0xa85c008362b3479d, a1: 0xfffffffd5e9c4be8, a2: 0x987b6db1542c776a, memory: {0x738: c3159cae1c3a7f39}}
    run: sd a0, [a1, a2.sw<<3]
    expect: {memory: {0x738: 9d47b36283005ca8}}
  - name: a page back
    given: {a0: 0xa3e7423db7bf5a9f, a1: 0x1798, a2: 0xfffffffffffffe00, memory: {0x798: 95fe439b5a67035f}}
    expect: {memory: {0x798: 9f5abfb73d42e7a3}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xeaba8e49088ac1d1, a1: 0xfd8, a2: 4, ring: 1, memory: {0xff8: 29e5bd631eb6504f}}
    expect: {memory: {0xff8: d1c18a08498ebaea}}
  - name: the end of an application's memory
    given: {a0: 0xffcd95fff2f6e5c3, a1: 0xc08, a2: -2, ring: 2, memory: {0xbf8: 554a0e1a8207d27d}}
    expect: {memory: {0xbf8: c3e5f6f2ff95cdff}}
