id: PTO-AVS-AGU-HL-SDI-UPR-BOUND-001
summary: HL.SDI.UPR at the limits of its offset and of memory
instruction: HL.SDI.UPR
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.sdi.upr a0, [a1, -1], ->a2
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0xadd15b5874beb0c9, a1: 0x488, memory: {0x488: bdee97293874e021}}
    run: hl.sdi.upr a0, [a1, 0], ->a2
    expect: {a2: 0x488, memory: {0x488: c9b0be74585bd1ad}}
  - name: by -1
    given: {a0: 0x9364be26092d9f06, a1: 0x6f9, memory: {0x6f8: 57ddf327026e6820}}
    expect: {a2: 0x6f8, memory: {0x6f8: 069f2d0926be6493}}
  - name: by the largest
    given: {a0: 0x9a2f72f0915fc982, a1: 0xffffffffffff0a81, memory: {0xa80: 29cc475475c822f3}}
    run: hl.sdi.upr a0, [a1, 0xffff], ->a2
    expect: {a2: 0xa80, memory: {0xa80: 82c95f91f0722f9a}}
  - name: by the smallest
    given: {a0: 0x5da1068974eb46d3, a1: 0x10748, memory: {0x748: ad083accc36b9bf9}}
    run: hl.sdi.upr a0, [a1, -0x10000], ->a2
    expect: {a2: 0x748, memory: {0x748: d346eb748906a15d}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x3a7c1a6cad2c34e3, a1: 0x1006, ring: 1, memory: {0xff8: 3b00f88bd2e58fcf}}
    run: hl.sdi.upr a0, [a1, -14], ->a2
    expect: {a2: 0xff8, memory: {0xff8: e3342cad6c1a7c3a}}
  - name: the end of an application's memory
    given: {a0: 0x66caecfb5fca401e, a1: 0xbf9, ring: 2, memory: {0xbf8: 9165dec77291bfa9}}
    expect: {a2: 0xbf8, memory: {0xbf8: 1e40ca5ffbecca66}}
