id: PTO-AVS-AGU-HL-SDIP-BOUND-001
summary: HL.SDIP at the limits of its offset and of memory
instruction: HL.SDIP
origin: avs fill, with the model's results
run: hl.sdip a0, a1, [a2, -1]
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x8eb80104754eb757, a1: 0x3c0c0db82ea54d03, a2: 0x970, memory: {0x970: 61f8b590233dc51a ffcc7767b846fcd4}}
    run: hl.sdip a0, a1, [a2, 0]
    expect: {memory: {0x970: 57b74e750401b88e 034da52eb80d0c3c}}
  - name: by -1
    given: {a0: 0x922aa41885fda20, a1: 0xdee3b147b465cb70, a2: 0x6c0, memory: {0x6b8: b92b82d0c1510f2e 7384c8cbfee6b5be}}
    expect: {memory: {0x6b8: 20da5f8841aa2209 70cb65b447b1e3de}}
  - name: by the largest
    given: {a0: 0x9498ae97844e13d1, a1: 0xbad1d1b647d12791, a2: 0xfffffffffff80788, memory: {0x780: 0139b20841afed2a fbf80b2a5bc09e14}}
    run: hl.sdip a0, a1, [a2, 0xffff]
    expect: {memory: {0x780: d1134e8497ae9894 9127d147b6d1d1ba}}
  - name: by the smallest
    given: {a0: 0xc98fd13f0fa1b109, a1: 0xafe9db49299181ae, a2: 0x80718, memory: {0x718: 13878fa0a6d30d26 795e7afcb7fac6cd}}
    run: hl.sdip a0, a1, [a2, -0x10000]
    expect: {memory: {0x718: 09b1a10f3fd18fc9 ae81912949dbe9af}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x435798a72f5b2a68, a1: 0x4c9f2d45a06dcb6, a2: 0x1000, ring: 1, memory: {0xff0: 918f346f5887e02d fdfd4cda4ac911e9}}
    run: hl.sdip a0, a1, [a2, -2]
    expect: {memory: {0xff0: 682a5b2fa7985743 b6dc065ad4f2c904}}
  - name: the end of an application's memory
    given: {a0: 0xeeb931e3b976051d, a1: 0xd53547af1054f51e, a2: 0xbf8, ring: 10, memory: {0xbf0: e59719b14cccd1ba a3f6d3f1f253ecb2}}
    expect: {memory: {0xbf0: 1d0576b9e331b9ee 1ef55410af4735d5}}
