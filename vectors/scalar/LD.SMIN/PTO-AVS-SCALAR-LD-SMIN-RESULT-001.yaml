id: PTO-AVS-SCALAR-LD-SMIN-RESULT-001
summary: LD.SMIN at the limits of its values
instruction: LD.SMIN
origin: avs fill, with the model's results
given: {a2: -91}
run: ld.smin [a0], a1, ->a2
cases:
- rule: Memory gets the operation's result at its own width
  cases:
  - name: zeros
    given: {a0: 0xa38, memory: {0xa36: 217e, 0xa40: 96a9}}
    expect: {a2: 0}
  - name: all ones
    given: {a0: 0x780, a1: -1, memory: {0x77e: 3edeffffffffffff ffff8805}}
    expect: {a2: -1}
  - name: 0 and -1
    given: {a0: 0x588, a1: -1, memory: {0x586: 8e09, 0x590: 0892}}
    expect: {a2: 0, memory: {0x588: ffffffffffffffff}}
  - name: "-1 and 0"
    given: {a0: 0x4f8, memory: {0x4f6: 49a2ffffffffffff ffff8f67}}
    expect: {a2: -1}
  - name: "-1 and 1"
    given: {a0: 0x7c0, a1: 1, memory: {0x7be: 936effffffffffff ffffbf8e}}
    expect: {a2: -1}
  - name: the largest and 1
    given: {a0: 0x9b0, a1: 1, memory: {0x9ae: 6bc3ffffffffffff ff7f6040}}
    expect: {a2: 0x7fffffffffffffff, memory: {0x9b0: 0100000000000000}}
  - name: the largest and the smallest
    given: {a0: 0x6f8, a1: 0x8000000000000000, memory: {0x6f6: 3f8effffffffffff ff7f4130}}
    expect: {a2: 0x7fffffffffffffff, memory: {0x6f8: 0000000000000080}}
  - name: the smallest and the largest
    given: {a0: 0x640, a1: 0x7fffffffffffffff, memory: {0x63e: 533d000000000000 00808207}}
    expect: {a2: 0x8000000000000000}
  - name: equal upper halves
    given: {a0: 0xa18, a1: 0xa260c22e80000001, memory: {0xa16: c9f9ffffff7f2ec2 60a221e1}}
    expect: {a2: 0xa260c22e7fffffff}
  - name: positive and negative
    given: {a0: 0x4b8, a1: 0xb591cb9485c0505a, memory: {0x4b6: 57700d0dbad2b0d4 82747377}}
    expect: {a2: 0x7482d4b0d2ba0d0d, memory: {0x4b8: 5a50c08594cb91b5}}
  - name: negative and positive
    given: {a0: 0x940, a1: 0x527117143f4fc8b3, memory: {0x93e: ec203da4f76fa16d 9fbaeed9}}
    expect: {a2: 0xba9f6da16ff7a43d}
- rule: The last bytes that a ring may reach are like any others
  run: ld.smin.rlf [a0], a1, ->a2
  cases:
  - name: the end of memory
    given: {a0: 0xff8, a1: 0x5746e956e78498f4, ring: 1, memory: {0xff8: 623297d484775d60}}
    expect: {a2: 0x605d7784d4973262, memory: {0xff8: f49884e756e94657}}
  - name: the end of an application's memory
    given: {a0: 0xbf8, a1: 0x5f394dccf14bb101, ring: 15, memory: {0xbf8: 3b9e8a6964af0075}}
    expect: {a2: 0x7500af64698a9e3b, memory: {0xbf8: 01b14bf1cc4d395f}}
