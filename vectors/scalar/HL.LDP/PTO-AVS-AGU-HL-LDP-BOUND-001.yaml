id: PTO-AVS-AGU-HL-LDP-BOUND-001
summary: HL.LDP at the limits of its offset and of memory
instruction: HL.LDP
origin: avs fill, with the model's results
given: {a2: -91, a3: -91}
run: hl.ldp [a0, a1], ->a2, a3
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0xbbc919395951f1de, a1: 0x4436e6c6a6ae18aa, memory: {0xa88: 01a0a08e0ea593bb df98efbe94b0f525}}
    expect: {a2: 0xbb93a50e8ea0a001, a3: 0x25f5b094beef98df}
  - name: its complement
    given: {a0: 0x4436e6c6a6ae211b, a1: 0xbbc919395951e755, memory: {0x870: 9f690e578ff1739e e716b5e503b4fb77}}
    expect: {a2: 0x9e73f18f570e699f, a3: 0x77fbb403e5b516e7}
  - name: ".sw of a negative word"
    given: {a0: 0x7e519e29, a1: 0xb0858e781ae684f, memory: {0x678: 2b3d9d3cc9672736 a5ff3fc751b06221}}
    run: hl.ldp [a0, a1.sw], ->a2, a3
    expect: {a2: 0x362767c93c9d3d2b, a3: 0x2162b051c73fffa5}
  - name: ".uw of a negative word"
    given: {a0: 0xffffffff442aa957, a1: 0xa3ffb63bbd55fa9, memory: {0x900: 43b19d292e215dbe 8773af0de0cc75b2}}
    run: hl.ldp [a0, a1.uw], ->a2, a3
    expect: {a2: 0xbe5d212e299db143, a3: 0xb275cce00daf7387}
  - name: ".neg of a negative word"
    given: {a0: 0x4c161c3993bb1cfc, a1: 0x4c161c3993bb1404, memory: {0x8f8: af0812a613c05ff9 fbb77e05861b33f1}}
    run: hl.ldp [a0, a1.neg], ->a2, a3
    expect: {a2: 0xf95fc013a61208af, a3: 0xf1331b86057eb7fb}
  - name: ".sw of a positive word"
    given: {a0: 0xffffffff9e5474c3, a1: 0x81440f5961ab943d, memory: {0x900: eb1acea84fb5c502 9106c86d4392b166}}
    run: hl.ldp [a0, a1.sw], ->a2, a3
    expect: {a2: 0x2c5b54fa8ce1aeb, a3: 0x66b192436dc80691}
  - name: ".uw, shifted by 31"
    given: {a0: 0xa77d43f4000008e8, a1: 0x7de714f7b1057818, memory: {0x8e8: 8dd64fa200b59996 53faca9938fa2c8d}}
    run: hl.ldp [a0, a1.uw<<31], ->a2, a3
    expect: {a2: 0x9699b500a24fd68d, a3: 0x8d2cfa3899cafa53}
  - name: a page back
    given: {a0: 0x1818, a1: 0xfffffffffffff000, memory: {0x818: 03501e5710ac269f ff84f011ee313e6f}}
    expect: {a2: 0x9f26ac10571e5003, a3: 0x6f3e31ee11f084ff}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffa, a1: -10, ring: 1, memory: {0xff0: 5b656aac3aaffde8 41c020a4442b90f0}}
    expect: {a2: 0xe8fdaf3aac6a655b, a3: 0xf0902b44a420c041}
  - name: the end of an application's memory
    given: {a0: 0xbea, a1: 6, ring: 15, memory: {0xbf0: e5bedd5dbd07512a 719aa4f484c0a377}}
    expect: {a2: 0x2a5107bd5dddbee5, a3: 0x77a3c084f4a49a71}
