id: PTO-AVS-SCALAR-SD-OR-STORE-001
summary: SD.OR at the limits of its values
instruction: SD.OR
origin: avs fill, with the model's results
run: sd.or [a0], a1
cases:
- rule: Memory gets the operation's result at its own width, and no register changes
  cases:
  - name: zeros
    given: {a0: 0xa78, memory: {0xa76: 66e4, 0xa80: e88e}}
    expect: {}
  - name: all ones
    given: {a0: 0x4c0, a1: -1, memory: {0x4be: 4e6bffffffffffff ffffa236}}
    expect: {}
  - name: 0 and -1
    given: {a0: 0x888, a1: -1, memory: {0x886: beb3, 0x890: f6fa}}
    expect: {memory: {0x888: ffffffffffffffff}}
  - name: "-1 and 0"
    given: {a0: 0x938, memory: {0x936: eccbffffffffffff ffff4963}}
    expect: {}
  - name: "-1 and 1"
    given: {a0: 0x680, a1: 1, memory: {0x67e: 3b21ffffffffffff ffff245f}}
    expect: {}
  - name: the largest and 1
    given: {a0: 0xa60, a1: 1, memory: {0xa5e: 08f3ffffffffffff ff7fd1a7}}
    expect: {}
  - name: the largest and the smallest
    given: {a0: 0x738, a1: 0x8000000000000000, memory: {0x736: 089affffffffffff ff7fa887}}
    expect: {memory: {0x73f: ff}}
  - name: the smallest and the largest
    given: {a0: 0x980, a1: 0x7fffffffffffffff, memory: {0x97e: ad2d000000000000 00802981}}
    expect: {memory: {0x980: ffffffffffffffff}}
  - name: equal upper halves
    given: {a0: 0x6e8, a1: 0x430eb9e680000001, memory: {0x6e6: 737cffffff7fe6b9 0e43516c}}
    expect: {memory: {0x6eb: ff}}
  - name: positive and negative
    given: {a0: 0x878, a1: 0xb3bd5dc4796c2ce8, memory: {0x876: cf86b0f89768c5b4 3c6e0830}}
    expect: {memory: {0x878: f8fcff79c5fdbdff}}
  - name: negative and positive
    given: {a0: 0x700, a1: 0x589f465a11c39111, memory: {0x6fe: 1cba885e2f74437f 51af75ea}}
    expect: {memory: {0x700: 99dfef755b7fdfff}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff8, a1: 0x1f3086843b6240f8, memory: {0xff8: 79482bcdf49abfc9}}
    run: sd.or.rl [a0], a1
    expect: {memory: {0xff8: f9486bfff49ebfdf}}
  - name: the end of an application's memory
    given: {a0: 0xbf8, a1: 0x4382e59edf994b11, ring: 2, memory: {0xbf8: 87207f8117845ae2}}
    run: sd.or.rlf [a0], a1
    expect: {memory: {0xbf8: 976bffdf9fe5dae3}}
