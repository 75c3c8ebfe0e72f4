id: PTO-AVS-SCALAR-CASB-MATCH-001
summary: "CASB: elements, lanes, crossings, last places"
instruction: CASB
origin: avs fill, with the model's results
run: casb [a0], a1, a2, ->a3
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  given: {a3: -91}
  cases:
  - name: the smallest
    given: {a0: 0x6aa, a1: 0x716ab28064662980, a2: 0xc1351b50c338657f, memory: {0x6a8: 73d2805bd2}}
    expect: {a3: 0x80, memory: {0x6aa: 7f}}
  - name: the largest
    given: {a0: 0xa3b, a1: 0xbd0937e73e65377f, a2: 0x2a7be7ee4f13b380, memory: {0xa39: 2d637fd84c}}
    expect: {a3: 127, memory: {0xa3b: 80}}
  - name: zero
    given: {a0: 0x89c, a1: 0xd7e7607808cde500, a2: 0x3257f38265d5a9ff, memory: {0x89a: 946b00280d}}
    expect: {a3: 0, memory: {0x89c: ff}}
  - name: all ones
    given: {a0: 0x56b, a1: 0x634e5996e68e29ff, a2: 0x821ca247b8fc1100, memory: {0x569: f6bdff3740}}
    expect: {a3: 0xff, memory: {0x56b: 00}}
  - name: mixed bytes
    given: {a0: 0x850, a1: 0x34c378851854b3fa, a2: 0x97c56ef98b229b05, memory: {0x84e: 075ffa734c}}
    expect: {a3: 0xfa, memory: {0x850: 05}}
  - name: their complement
    given: {a0: 0x53a, a1: 0xdf2917678f3b1905, a2: 0x99921275e1109fa, memory: {0x538: db97051be3}}
    expect: {a3: 5, memory: {0x53a: fa}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 4
    given: {sp: 0x600, a0: 0x1aa72f4a90ba4902, a1: 0x1cfafafbbc774270, a3: 0x611, a4: 0x5769fa35026522ea, a5: 0x6aeb38a9156dadc1, a7: 0x622, ra: 0x8f1dedb7cf2052e5, s0: 0xdb223291429d356c, s2: 0x633, s3: 0x58c236e79fe97900, s4: 0xb1346bab8c91575, s6: 0x644, s7: 0x267882d0174166de, s8: 0x2c484033fa70a5a2, memory: {0x600: 02, 0x611: ea, 0x622: e5, 0x644: de}}
    run: casb.aq [sp], a0, a1, ->a2; casb.rl [a3], a4, a5, ->a6; casb.aqrl [a7], ra, s0, ->s1; casb [s2], s3, s4, ->s5; casb.rl [s6], s7, s8, ->x0
    expect: {a2: 2, a6: 0xea, s1: 0xe5, x0: 0xde, memory: {0x600: 70, 0x611: c1, 0x622: 6c, 0x633: 75, 0x644: a2}}
  - name: at byte 5 to 9
    given: {sp: 0x655, a0: 0xc198a42241d95949, a1: 0x9404b46c4aa13386, a3: 0x666, a4: 0x19f3aee1670586a5, a5: 0xb9bbc2468716fb8a, a7: 0x677, ra: 0x75e4b4639d022754, s0: 0x8f36c0920e01278f, s2: 0x688, s3: 0x12bfe44be46beadc, s4: 0x617e675fb511c57e, s6: 0x699, s7: 0xde168565d40201c0, s8: 0x2401d173c01628d8, memory: {0x655: 49, 0x666: a5, 0x677: 54, 0x688: dc, 0x699: c0}}
    run: casb.aqrl [sp], a0, a1, ->a2; casb.aq [a3], a4, a5, ->a6; casb.aq [a7], ra, s0, ->s1; casb.aq [s2], s3, s4, ->s5; casb.rl [s6], s7, s8, ->x0
    expect: {a2: 73, a6: 0xa5, s1: 84, s5: 0xdc, x0: 0xc0, memory: {0x655: 86, 0x666: 8a, 0x677: 8f, 0x688: 7e, 0x699: d8}}
  - name: at byte 10 to 14
    given: {sp: 0x6aa, a0: 0xca13133cbb6f618, a1: 0xe595c21308aea958, a3: 0x6bb, a4: 0x6fc502de9a47ee, a5: 0xa4cc6cf5acb94596, a7: 0x6cc, ra: 0x4aadad3ab8c774b7, s0: 0x55e7610d64d43e1f, s2: 0x6dd, s3: 0xe0ecce40ab8e6e85, s4: 0xb8c3faa0d57dcf39, s6: 0x6ee, s7: 0xadccafeb065f3b5, s8: 0x3970a56b45e0a83, memory: {0x6aa: 18, 0x6bb: ee, 0x6cc: b7, 0x6dd: 85, 0x6ee: b5}}
    run: casb [sp], a0, a1, ->a2; casb.aqrl [a3], a4, a5, ->a6; casb.aq [a7], ra, s0, ->s1; casb.rl [s2], s3, s4, ->s5; casb.rl [s6], s7, s8, ->x0
    expect: {a2: 24, a6: 0xee, s1: 0xb7, s5: 0x85, x0: 0xb5, memory: {0x6aa: 58, 0x6bb: 96, 0x6cc: 1f, 0x6dd: 39, 0x6ee: 83}}
  - name: at byte 15
    given: {sp: 0x6ff, a0: 0x3fe847a8ffb60202, a1: 0x70757f7170597f53, memory: {0x6ff: 02}}
    run: casb [sp], a0, a1, ->a2
    expect: {a2: 2, memory: {0x6ff: 53}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a3: -91}
  cases:
  - name: at the start of a line
    given: {a0: 0x540, a1: 0x37a961e7cd476ce, a2: 0xdf88aafe17845f48, memory: {0x540: ce}}
    run: casb.aq [a0], a1, a2, ->a3
    expect: {a3: 0xce, memory: {0x540: 48}}
  - name: at the end of a line
    given: {a0: 0xa7f, a1: 0xbefdc6e58125035f, a2: 0x1d3a332ddebc0735, memory: {0xa7f: 5f}}
    expect: {a3: 95, memory: {0xa7f: 35}}
  - name: at the start of a page
    given: {a0: 0x5000, a1: 0xe4abf87f787941c1, a2: 0x8fe563681a80f325, memory_size: 32768, memory: {0x5000: c1}}
    expect: {a3: 0xc1, memory: {0x5000: 25}}
  - name: at the end of a page
    given: {a0: 0xefff, a1: 0x45bf65448aafd06a, a2: 0xa836b98c679a7eda, memory_size: 65536, memory: {0xefff: 6a}}
    expect: {a3: 106, memory: {0xefff: da}}
- rule: The last bytes that a ring may reach are like any others
  given: {a3: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xfff, a1: 0xc37641adb9b9f18f, a2: 0x8e684983548d182c, memory: {0xfff: 8f}}
    expect: {a3: 0x8f, memory: {0xfff: 2c}}
  - name: the end of an application's memory
    given: {a0: 0xbff, a1: 0xce8d2765e3f938c2, a2: 0x40a2921ca695b423, ring: 2, memory: {0xbff: c2}}
    run: casb.aq [a0], a1, a2, ->a3
    expect: {a3: 0xc2, memory: {0xbff: 23}}
