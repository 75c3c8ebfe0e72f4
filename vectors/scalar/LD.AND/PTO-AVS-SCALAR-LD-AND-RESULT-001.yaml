id: PTO-AVS-SCALAR-LD-AND-RESULT-001
summary: LD.AND at the limits of its values
instruction: LD.AND
origin: avs fill, with the model's results
given: {a2: -91}
run: ld.and [a0], a1, ->a2
cases:
- rule: Memory gets the operation's result at its own width
  cases:
  - name: zeros
    given: {a0: 0x5b8, memory: {0x5b6: 5064, 0x5c0: 2fd3}}
    expect: {a2: 0}
  - name: all ones
    given: {a0: 0x440, a1: -1, memory: {0x43e: 9eb0ffffffffffff ffff1c24}}
    expect: {a2: -1}
  - name: 0 and -1
    given: {a0: 0x4c8, a1: -1, memory: {0x4c6: 84e3, 0x4d0: 3583}}
    expect: {a2: 0}
  - name: "-1 and 0"
    given: {a0: 0x878, memory: {0x876: 21dfffffffffffff ffff4e31}}
    expect: {a2: -1, memory: {0x878: 0000000000000000}}
  - name: "-1 and 1"
    given: {a0: 0x580, a1: 1, memory: {0x57e: 0fedffffffffffff fffffe61}}
    expect: {a2: -1, memory: {0x580: 0100000000000000}}
  - name: the largest and 1
    given: {a0: 0x4d0, a1: 1, memory: {0x4ce: 9deaffffffffffff ff7fd062}}
    expect: {a2: 0x7fffffffffffffff, memory: {0x4d0: 0100000000000000}}
  - name: the largest and the smallest
    given: {a0: 0x778, a1: 0x8000000000000000, memory: {0x776: 9ce7ffffffffffff ff7f146f}}
    expect: {a2: 0x7fffffffffffffff, memory: {0x778: 0000000000000000}}
  - name: the smallest and the largest
    given: {a0: 0x480, a1: 0x7fffffffffffffff, memory: {0x47e: 8c59000000000000 00801ff4}}
    expect: {a2: 0x8000000000000000, memory: {0x487: 00}}
  - name: equal upper halves
    given: {a0: 0x608, a1: 0x67fcb6c580000001, memory: {0x606: 150fffffff7fc5b6 fc67bf8e}}
    expect: {a2: 0x67fcb6c57fffffff, memory: {0x608: 01000000}}
  - name: positive and negative
    given: {a0: 0x978, a1: 0x8fcf897464734169, memory: {0x976: 378772d8f5e48b09 577d93b7}}
    expect: {a2: 0x7d57098be4f5d872, memory: {0x978: 604071640009470d}}
  - name: negative and positive
    given: {a0: 0x480, a1: 0x6a60b02e75ca8b87, memory: {0x47e: 2ea8f5616e3b29ed 6e9b6cc3}}
    expect: {a2: 0x9b6eed293b6e61f5, memory: {0x480: 85014a3128a0600a}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff8, a1: 0xc8b47aafbd3623bb, ring: 1, memory: {0xff8: 14b2a852024e2fa3}}
    expect: {a2: 0xa32f4e0252a8b214, memory: {0xff8: 10222010024a2480}}
  - name: the end of an application's memory
    given: {a0: 0xbf8, a1: 0x42579fd403e6f1b7, ring: 7, memory: {0xbf8: fa96f6e56164819b}}
    run: ld.and.f [a0], a1, ->a2
    expect: {a2: 0x9b816461e5f696fa, memory: {0xbf8: b290e60140040102}}
