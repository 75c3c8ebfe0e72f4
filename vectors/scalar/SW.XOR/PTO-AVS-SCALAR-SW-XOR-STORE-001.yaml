id: PTO-AVS-SCALAR-SW-XOR-STORE-001
summary: SW.XOR at the limits of its values
instruction: SW.XOR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Memory gets the operation's result at its own width, and no register changes
  run: sw.xor [a0], a1
  cases:
  - name: zeros
    given: {a0: 0x920, a1: 0xfbc0657100000000, memory: {0x91e: a2d600000000dc46}}
    expect: {}
  - name: all ones
    given: {a0: 0x9f0, a1: 0x661cedc9ffffffff, memory: {0x9ee: a573ffffffffb727}}
    expect: {memory: {0x9f0: 00000000}}
  - name: 0 and -1
    given: {a0: 0x468, a1: 0x4754a733ffffffff, memory: {0x466: 75b70000000059a9}}
    expect: {memory: {0x468: ffffffff}}
  - name: "-1 and 0"
    given: {a0: 0x444, a1: 0xef43dd7b00000000, memory: {0x442: 4685ffffffffef9b}}
    expect: {}
  - name: "-1 and 1"
    given: {a0: 0xa6c, a1: 0xd11174fd00000001, memory: {0xa6a: b405ffffffff2c9b}}
    expect: {memory: {0xa6c: fe}}
  - name: the largest and 1
    given: {a0: 0x638, a1: 0xa4e65e3500000001, memory: {0x636: 41baffffff7f4293}}
    expect: {memory: {0x638: fe}}
  - name: the largest and the smallest
    given: {a0: 0x7cc, a1: 0x3f59fd0b80000000, memory: {0x7ca: 43c6ffffff7f6f3e}}
    expect: {memory: {0x7cf: ff}}
  - name: the smallest and the largest
    given: {a0: 0x5c8, a1: 0xe281b3677fffffff, memory: {0x5c6: 6c0500000080ed36}}
    expect: {memory: {0x5c8: ffffffff}}
  - name: equal upper halves
    given: {a0: 0x7a8, a1: 0x313e28edb3888001, memory: {0x7a6: d97cff7f88b3c284}}
    expect: {memory: {0x7a8: feff0000}}
  - name: positive and negative
    given: {a0: 0xaa8, a1: 0x74330ca9916e8491, memory: {0xaa6: 5c0ed65370685ebd}}
    expect: {memory: {0xaa8: 47d71ef9}}
  - name: negative and positive
    given: {a0: 0x8ac, a1: 0xfd02144540734df8, memory: {0x8aa: 84013740d6ac1778}}
    expect: {memory: {0x8ac: cf0da5ec}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0xc9315e9ea4a05584, memory: {0xffc: 70760ca0}}
    run: sw.xor.rl [a0], a1
    expect: {memory: {0xffc: f423ac04}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0xbe9149c075e9788, core_state: 2, memory: {0xbfc: 9ae8a754}}
    run: sw.xor.f [a0], a1
    expect: {memory: {0xbfc: 127ff953}}
