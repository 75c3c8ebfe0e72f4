id: PTO-AVS-AGU-SB-BOUND-001
summary: SB at the limits of its offset and of memory
instruction: SB
origin: avs fill, with the model's results
run: sb a0, [a1, a2]
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0xacec0ae6dfedae81, a1: 0x716813776632a19f, a2: 0x8e97ec8899cd6735, memory: {0x8d4: a9}}
    expect: {memory: {0x8d4: 81}}
  - name: its complement
    given: {a0: 0x584f354b172672b0, a1: 0x8e97ec8899cd71a7, a2: 0x71681377663298ca, memory: {0xa71: 0f}}
    expect: {memory: {0xa71: b0}}
  - name: ".sw of a negative word"
    given: {a0: 0xa3b783c529ba786d, a1: 0x70bec8c5, a2: 0x7ccee9d18f4140bd, memory: {0x982: 7b}}
    run: sb a0, [a1, a2.sw]
    expect: {memory: {0x982: 6d}}
  - name: ".uw of a negative word"
    given: {a0: 0xa1464936931c95b1, a1: 0xffffffff53df2766, a2: 0x11c3f735ac20de40, memory: {0x5a6: 35}}
    run: sb a0, [a1, a2.uw]
    expect: {memory: {0x5a6: b1}}
  - name: ".neg of a negative word"
    given: {a0: 0x59884ff80a06a062, a1: 0x7765c60dba59c11c, a2: 0x7765c60dba59b88a, memory: {0x892: 01}}
    run: sb a0, [a1, a2.neg]
    expect: {memory: {0x892: 62}}
  - name: ".sw of a positive word"
    given: {a0: 0x95dfcef7c39a2f4b, a1: 0xffffffff8cfd871b, a2: 0x8a954f3373028240, memory: {0x95b: 11}}
    run: sb a0, [a1, a2.sw]
    expect: {memory: {0x95b: 4b}}
  - name: a page back
    given: {a0: 0x25e81a840246eb37, a1: 0x1901, a2: 0xfffffffffffff000, memory: {0x901: 61}}
    expect: {memory: {0x901: 37}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x11912f0f328d3a2d, a1: 0xff1, a2: 14, ring: 1, memory: {0xfff: 67}}
    expect: {memory: {0xfff: 2d}}
  - name: the end of an application's memory
    given: {a0: 0x5eeb838f37ec9c56, a1: 0xc02, a2: -3, ring: 2, memory: {0xbff: 87}}
    expect: {memory: {0xbff: 56}}
