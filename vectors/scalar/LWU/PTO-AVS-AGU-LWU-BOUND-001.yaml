id: PTO-AVS-AGU-LWU-BOUND-001
summary: "LWU: offsets, crossings, last places"
instruction: LWU
origin: avs fill, with the model's results
given: {a2: -91}
run: lwu [a0, a1], ->a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .sw, a positive word, shifted
    given: {sp: 0xbd5355fe49a9f1b5, a0: 0x42acaa01b6561347, a2: 0x387165eaa2b53b71, a3: 0xc78e9a155d4aca3b, a5: 0x4d750d3f00000900, a6: 0xf0ba64c96515e582, ra: 0xc7d42751598835d8, s0: 0x29a382bd8aea677d, s2: 0x4ea70de3, s3: 0x67fd532bb158fc9d, s5: 0xffffffffaf6eab31, s6: 0xde1add6b509159ab, s8: 0xc9d2bc2380000a64, x0: 0xc11acd4f6c5a87b9, memory: {0x4dc: a904c044, 0x4fc: dd728005, 0x5ac: 85663dad, 0x5d8: 59024f57, 0x900: 4787d007, 0xa64: cfa85d3b, 0xa80: af4ff629}}
    run: lwu [sp, a0], ->a1; lwu [a2, a3], ->a4; lwu [a5, a6<<31], ->a7; lwu [ra, s0<<12], ->s1; lwu [s2, s3.sw], ->s4; lwu [s5, s6.sw], ->s7; lwu [s8, x0.sw<<31], ->x1
    expect: {a1: 0x58072dd, a4: 0xad3d6685, a7: 0x7d08747, s1: 0x574f0259, s4: 0x29f64faf, s7: 0x44c004a9, x1: 0x3b5da8cf}
  - name: offsets, .sw, a negative word, shifted to .neg, a positive word
    given: {sp: 0x4bb45207814, a0: 0x25645915b44badf9, a2: 0xffffffff72ee9905, a3: 0x6ce46ab78d117003, a5: 0xffffffff960efd70, a6: 0xc2a3cef769f10c28, ra: 0xdb0a98bd800006d4, s0: 0xf4a242d549eace85, s2: 0xfffff599ca5309a4, s3: 0x693ee98ba6635ad0, s5: 0x671b0fcb831300d3, s6: 0x671b0fcb8312fc0b, s8: 0xea9dee07753b65be, x0: 0xea9dee07753b60e2, memory: {0x4c8: 5b431363, 0x4dc: ddd8ee9a, 0x6d4: 15934685, 0x814: 733f649b, 0x908: 17ee0956, 0x998: 43955717, 0x9a4: e364e154}}
    run: |
      lwu [sp, a0.sw<<12], ->a1
      lwu [a2, a3.uw], ->a4
      lwu [a5, a6.uw], ->a7
      lwu [ra, s0.uw<<31], ->s1
      lwu [s2, s3.uw<<12], ->s4
      lwu [s5, s6.neg], ->s7
      lwu [s8, x0.neg], ->x1
    expect: {a1: 0x9b643f73, a4: 0x5609ee17, a7: 0x17579543, s1: 0x85469315, s4: 0x54e164e3, s7: 0x6313435b, x1: 0x9aeed8dd}
  - name: offsets, .neg, a positive word, shifted to .neg, a negative word, shifted
    given: {sp: 0xa8b18bb4000006f4, a0: 0xcc58960951631768, a2: 0xac29195a4d93255c, a3: 0x14eac29195a4d932, memory: {0x55c: b5424d55, 0x6f4: 25a1b3e5}}
    run: lwu [sp, a0.neg<<31], ->a1; lwu [a2, a3.neg<<12], ->a4
    expect: {a1: 0xe5b3a125, a4: 0x554d42b5}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: 4}
  cases:
  - name: up across a line
    given: {a0: 0x53c, memory: {0x540: 8ffbdb75}}
    expect: {a2: 0x75dbfb8f}
  - name: down across a line
    given: {a0: 0xa80, a1: -4, memory: {0xa7c: 3f30e41f}}
    expect: {a2: 0x1fe4303f}
  - name: up across a page
    given: {a0: 0x4ffc, memory_size: 32768, memory: {0x5000: df8128e6}}
    expect: {a2: 0xe62881df}
  - name: down across a page
    given: {a0: 0xf000, a1: -4, memory_size: 65536, memory: {0xeffc: ffaf0b73}}
    expect: {a2: 0x730bafff}
  - name: up past the top
    given: {a0: -4, a1: 8, memory: {0x4: 85628cdd}}
    expect: {a2: 0xdd8c6285}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1001, a1: -5, ring: 1, memory: {0xffc: c9a28279}}
    expect: {a2: 0x7982a2c9}
  - name: the end of an application's memory
    given: {a0: 0xbf6, a1: 6, ring: 6, memory: {0xbfc: 63a5ca32}}
    expect: {a2: 0x32caa563}
