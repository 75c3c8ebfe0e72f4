id: PTO-AVS-AGU-HL-SW-UPR-BOUND-001
summary: "HL.SW.UPR: offsets, crossings, last places"
instruction: HL.SW.UPR
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.sw.upr a0, [a1, a2], ->a3
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .uw, a negative word
    given: {sp: 0xb6f7f87df7be526, a0: 0xfcaceeb67a81943a, a1: 0x3531149857e7652, a3: 0x9010e2232231d3af, a4: 0x73095e60bb742701, a5: 0x8cf6a19f448bdea3, a7: 0xcb5a97195ecd3b74, ra: 0x670bce85, s0: 0x75d379df98f43b6f, s2: 0xf452fa648e186fae, s3: 0xffffffffbbfaef7d, s4: 0xe2f880894405177b, s6: 0x479f2c52ea71f671, s7: 0xffffffff74b7663d, s8: 0x4a83510b8b48a057, memory: {0x5a4: f9b00dbe, 0x694: 03f10eaf, 0x6f8: 8778964c, 0x9f4: 6b75f9d2, 0xa8c: cdab74a0}}
    run: hl.sw.upr sp, [a0, a1], ->a2; hl.sw.upr a3, [a4, a5], ->a6; hl.sw.upr a7, [ra, s0.sw], ->s1; hl.sw.upr s2, [s3, s4.sw], ->s5; hl.sw.upr s6, [s7, s8.uw], ->x0
    expect: {a2: 0xa8c, a6: 0x5a4, s1: 0x9f4, s5: 0x6f8, x0: 0x694, memory: {0x5a4: afd33122, 0x694: 71f671ea, 0x6f8: ae6f188e, 0x9f4: 743bcd5e, 0xa8c: 26e57bdf}}
  - name: offsets, .uw, a positive word to .neg, a positive word
    given: {sp: 0xe6500fffce280efc, a0: 0xffffffff9d3c0e3e, a1: 0xacdc213162c3f96a, a3: 0x1c7393e4d578e7fe, a4: 0x49c29b0bbd368bef, a5: 0x49c29b0bbd36858b, a7: 0xb6ac579b13c5575a, ra: 0x86fc3f036dda6836, s0: 0x86fc3f036dda5fda, memory: {0x664: 830e7912, 0x7a8: a171b5dc, 0x85c: d9e67a92}}
    run: hl.sw.upr sp, [a0, a1.uw], ->a2; hl.sw.upr a3, [a4, a5.neg], ->a6; hl.sw.upr a7, [ra, s0.neg], ->s1
    expect: {a2: 0x7a8, a6: 0x664, s1: 0x85c, memory: {0x664: fee778d5, 0x7a8: fc0e28ce, 0x85c: 5a57c513}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a2: 4}
  cases:
  - name: up across a line
    given: {a0: 0xf3a2b471a98e6133, a1: 0x53c, memory: {0x540: 5bf64903}}
    expect: {a3: 0x540, memory: {0x540: 33618ea9}}
  - name: down across a line
    given: {a0: 0xdb13486197559467, a1: 0xa80, a2: -4, memory: {0xa7c: 15f5e6a1}}
    expect: {a3: 0xa7c, memory: {0xa7c: 67945597}}
  - name: up across a page
    given: {a0: 0x10d5ab60505f1488, a1: 0x4ffc, memory_size: 32768, memory: {0x5000: dbaef4f2}}
    expect: {a3: 0x5000, memory: {0x5000: 88145f50}}
  - name: down across a page
    given: {a0: 0xd40090fa25ce1246, a1: 0xf000, a2: -4, memory_size: 65536, memory: {0xeffc: 99a87c27}}
    expect: {a3: 0xeffc, memory: {0xeffc: 4612ce25}}
  - name: up past the top
    given: {a0: 0x91c8bf452bd5d2b2, a1: -4, a2: 8, memory: {0x4: 7952eb9e}}
    expect: {a3: 4, memory: {0x4: b2d2d52b}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xe86d42b8bb9187e7, a1: 0x1004, a2: -8, ring: 1, memory: {0xffc: 37fd2bcf}}
    expect: {a3: 0xffc, memory: {0xffc: e78791bb}}
  - name: the end of an application's memory
    given: {a0: 0x890cf49ba597f01a, a1: 0xc00, a2: -4, ring: 5, memory: {0xbfc: 3d4ab6d4}}
    expect: {a3: 0xbfc, memory: {0xbfc: 1af097a5}}
