id: PTO-AVS-AGU-HL-SH-PO-BOUND-001
summary: HL.SH.PO at the limits of its offset and of memory
instruction: HL.SH.PO
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.sh.po a0, [a1, a2<<1], ->a3
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0xbb11c42645acfa9c, a1: 0x8e4, a2: 0x48e4c01dcb0cef24, memory: {0x8e4: 1948}}
    expect: {a3: 0x91c9803b9619e72c, memory: {0x8e4: 9cfa}}
  - name: its complement
    given: {a0: 0x7c237c0dff7145c8, a1: 0xa92, a2: 0xb71b3fe234f310db, memory: {0xa92: 1118}}
    expect: {a3: 0x6e367fc469e62c48, memory: {0xa92: c845}}
  - name: ".sw of a negative word"
    given: {a0: 0x983778c0c1add7b7, a1: 0x67e, a2: 0x1fc3576f94389ac0, memory: {0x67e: 87e3}}
    run: hl.sh.po a0, [a1, a2.sw<<1], ->a3
    expect: {a3: 0xffffffff28713bfe, memory: {0x67e: b7d7}}
  - name: ".uw of a negative word"
    given: {a0: 0x483f3660c46348c9, a1: 0x89c, a2: 0x2221eb1d85e3e941, memory: {0x89c: 1b66}}
    run: hl.sh.po a0, [a1, a2.uw<<1], ->a3
    expect: {a3: 0x10bc7db1e, memory: {0x89c: c948}}
  - name: ".neg of a negative word"
    given: {a0: 0xf6a4ce4e21a80bb4, a1: 0x812, a2: 0x2c0b89b90da182b, memory: {0x812: e3d6}}
    run: hl.sh.po a0, [a1, a2.neg<<1], ->a3
    expect: {a3: 0xfa7e8ec8de4bd7bc, memory: {0x812: b40b}}
  - name: ".sw of a positive word"
    given: {a0: 0xa7487c1582e5b92f, a1: 0x46e, a2: 0xa559d1d56924a881, memory: {0x46e: d5cb}}
    run: hl.sh.po a0, [a1, a2.sw<<1], ->a3
    expect: {a3: 0xd2495570, memory: {0x46e: 2fb9}}
  - name: a page back
    given: {a0: 0x50f3c19ca2ae94f6, a1: 0x738, a2: 0xfffffffffffff800, memory: {0x738: 4358}}
    expect: {a3: 0xfffffffffffff738, memory: {0x738: f694}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xa240b934548b1a95, a1: 0xffe, a2: 12, ring: 1, memory: {0xffe: 17a8}}
    expect: {a3: 0x1016, memory: {0xffe: 951a}}
  - name: the end of an application's memory
    given: {a0: 0x7482d5e37126248d, a1: 0xbfe, a2: -3, ring: 10, memory: {0xbfe: 1368}}
    expect: {a3: 0xbf8, memory: {0xbfe: 8d24}}
