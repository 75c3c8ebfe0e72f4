id: PTO-AVS-SCALAR-SW-XOR-STORE-001
summary: SW.XOR at the limits of its values
instruction: SW.XOR
origin: avs fill, with the model's results
run: sw.xor [a0], a1
cases:
- rule: Memory gets the operation's result at its own width, and no register changes
  cases:
  - name: zeros
    given: {a0: 0x6fc, a1: 0xf586fbef00000000, memory: {0x6fa: 9da200000000d6dc}}
    expect: {}
  - name: all ones
    given: {a0: 0x640, a1: 0x661cedc9ffffffff, memory: {0x63e: b7a5ffffffff73b7}}
    expect: {memory: {0x640: 00000000}}
  - name: 0 and -1
    given: {a0: 0x574, a1: 0x4754a733ffffffff, memory: {0x572: 067500000000b759}}
    expect: {memory: {0x574: ffffffff}}
  - name: "-1 and 0"
    given: {a0: 0x97c, a1: 0xef43dd7b00000000, memory: {0x97a: 0146ffffffff85ef}}
    expect: {}
  - name: "-1 and 1"
    given: {a0: 0x900, a1: 0xd11174fd00000001, memory: {0x8fe: e7e5ffffffffc6b4}}
    expect: {memory: {0x900: fe}}
  - name: the largest and 1
    given: {a0: 0x464, a1: 0x9af2100300000001, memory: {0x462: 0425ffffff7f4041}}
    expect: {memory: {0x464: fe}}
  - name: the largest and the smallest
    given: {a0: 0x9fc, a1: 0x1215c37580000000, memory: {0x9fa: a5c0ffffff7f7243}}
    expect: {memory: {0x9ff: ff}}
  - name: the smallest and the largest
    given: {a0: 0xa40, a1: 0xbddd209b7fffffff, memory: {0xa3e: a5e300000080326c}}
    expect: {memory: {0xa40: ffffffff}}
  - name: equal upper halves
    given: {a0: 0x460, a1: 0x3572fea7b3888001, memory: {0x45e: 3532ff7f88b36ed9}}
    expect: {memory: {0x460: feff0000}}
  - name: positive and negative
    given: {a0: 0x7fc, a1: 0x3d508b7916e8491, memory: {0x7fa: 8975d6537068ce5c}}
    expect: {memory: {0x7fc: 47d71ef9}}
  - name: negative and positive
    given: {a0: 0x480, a1: 0xbcf2021b40734df8, memory: {0x47e: 1efe3740d6ac8e84}}
    expect: {memory: {0x480: cf0da5ec}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x3e7d83af7d9e6de8, memory: {0xffc: eb8483e1}}
    run: sw.xor.rlf [a0], a1
    expect: {memory: {0xffc: 03e91d9c}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0xc4898aa854a7e89a, ring: 3, memory: {0xbfc: 680445ee}}
    expect: {memory: {0xbfc: f2ece2ba}}
