id: PTO-AVS-FSU-FMUL-ROUND-001
summary: "FMUL: rounding"
instruction: FMUL
origin: avs fill, with the model's results
given: {a0: 0x3ff10a5883f4af38, a1: 0x1ff0000000000000}
run: fmul.fd a0, a1, ->t
expect: {t: [0xfffffffffffff], flags: underflow inexact}
cases:
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64)
  tags: [numeric-profile]
  expect: {t: [0x7ff0000000000000], flags: overflow inexact}
  cases:
  - name: "FP64: zero and under half"
    given: {a0: 0x9e46b0b7e4fb8512, a1: 0x9e4f06c673fe86b9}
    expect: {t: [0], flags: underflow inexact}
  - name: "FP64: zero and half"
    given: {a0: 0x9e60000000000000, a1: 0x9e50000000000000}
    expect: {t: [0], flags: underflow inexact}
  - name: "FP64: zero and over half"
    given: {a0: 0x9e5c8c3269747045, a1: 0x9e5ae7035b173cc9}
    expect: {t: [1], flags: underflow inexact}
  - name: "FP64: an even subnormal and under half"
    given: {a0: 0x1fca5e361837397b, a1: 0x1fbef681f2529658}
    expect: {t: [0x1983720a0486], flags: underflow inexact}
  - name: "FP64: an even subnormal and half"
    given: {a0: 0x2004751578f07e25}
    expect: {t: [0xa3a8abc783f12], flags: underflow inexact}
  - name: "FP64: an even subnormal and over half"
    given: {a0: 0x1fec2236dbd5386a, a1: 0x1ff9198b14241c77}
    expect: {t: [0x5844bf73b6fd7], flags: underflow inexact}
  - name: "FP64: an odd subnormal and half"
    given: {a0: 0x1ff0000000000000, a1: 0x2008fc15617a75ff}
    expect: {t: [0xc7e0ab0bd3b00], flags: underflow inexact}
  - name: "FP64: the greatest subnormal and under half"
    given: {a0: 0x2007d73081ad735a, a1: 0x1ff579da177f205d}
    expect: {t: [0xfffffffffffff], flags: underflow inexact}
  - name: "FP64: minus the greatest subnormal and under half"
    given: {a0: 0xa007d73081ad735a, a1: 0x1ff579da177f205d}
    expect: {t: [0x800fffffffffffff], flags: underflow inexact}
  - name: "FP64: the greatest subnormal and half"
    given: {a0: 0x200fffffffffffff}
    expect: {t: [0x10000000000000], flags: underflow inexact}
  - name: "FP64: minus the greatest subnormal and half"
    given: {a0: 0xa00fffffffffffff}
    expect: {t: [0x8010000000000000], flags: underflow inexact}
  - name: "FP64: the greatest subnormal and over half"
    given: {a0: 0x1ff3e8922842d661, a1: 0x2009b7ba21942336}
    expect: {t: [0x10000000000000], flags: underflow inexact}
  - name: "FP64: minus the greatest subnormal and over half"
    given: {a0: 0x9ff3e8922842d661, a1: 0x2009b7ba21942336}
    expect: {t: [0x8010000000000000], flags: underflow inexact}
  - name: "FP64: the greatest subnormal and three quarters"
    given: {a0: 0x9ffb000000000000, a1: 0xa002f684bda12f68}
    expect: {t: [0x10000000000000], flags: inexact}
  - name: "FP64: minus the greatest subnormal and three quarters"
    given: {a0: 0x1ffb000000000000, a1: 0xa002f684bda12f68}
    expect: {t: [0x8010000000000000], flags: inexact}
  - name: "FP64: the greatest subnormal and nearly a step"
    given: {a0: 0x2000842108421084, a1: 0x1fff000000000000}
    expect: {t: [0x10000000000000], flags: inexact}
  - name: "FP64: minus the greatest subnormal and nearly a step"
    given: {a0: 0xa000842108421084, a1: 0x1fff000000000000}
    expect: {t: [0x8010000000000000], flags: inexact}
  - name: "FP64: the least normal and under half"
    given: {a0: 0x20078dceaf50967b, a1: 0x1ff5bcc29c31ffb6}
    expect: {t: [0x10000000000000], flags: inexact}
  - name: "FP64: all ones and under half"
    given: {a0: 0xc0070a67e405db24, a1: 0xbff638ba9cdbe95d}
    expect: {t: [0x400fffffffffffff], flags: inexact}
  - name: "FP64: all ones and half"
    given: {a0: 0x3fec000000000000, a1: 0x3fe2492492492492}
    expect: {t: [0x3fe0000000000000], flags: inexact}
  - name: "FP64: all ones and over half"
    given: {a0: 0x3ff7bd8535836961, a1: 0x400591129ff6393d}
    expect: {t: [0x4010000000000000], flags: inexact}
  - name: "FP64: even GRS 001"
    given: {a0: 0xbffd7aa0fd6fed15, a1: 0xbff1a322463eefa3}
    expect: {t: [0x40003f6dbdafafde], flags: inexact}
  - name: "FP64: even GRS 010"
    given: {a0: 0x3fec000000000000, a1: 0x3fe0c244beedd4f7}
    expect: {t: [0x3fdd53f84e2034b0], flags: inexact}
  - name: "FP64: even GRS 011"
    given: {a1: 0x3fe996cfa8dd4d75}
    expect: {t: [0x3feb40c875b4e5ae], flags: inexact}
  - name: "FP64: even GRS 100"
    given: {a0: 0xbffa000000000000, a1: 0xbffdd64bc1f1eb48}
    expect: {t: [0x40083e1d8d948f2a], flags: inexact}
  - name: "FP64: even GRS 101"
    given: {a0: 0x3ffbb6cc28fb8ae5, a1: 0x3ff1f5db14b8c46c}
    expect: {t: [0x3fff1c137badc9df], flags: inexact}
  - name: "FP64: even GRS 110"
    given: {a0: 0xc0064be6fa4ac1a2, a1: 0xbff6000000000000}
    expect: {t: [0x400ea85d9826ca3f], flags: inexact}
  - name: "FP64: even GRS 111"
    given: {a0: 0x3fe4f986fff68325, a1: 0x3fe2a35eb1105ce3}
    expect: {t: [0x3fd86ee2115beb65], flags: inexact}
  - name: "FP64: odd GRS 001"
    given: {a0: 0x3ffd1cfddbda336d, a1: 0x3fe1399cbd271a4f}
    expect: {t: [0x3fef57a234cfccc9], flags: inexact}
  - name: "FP64: odd GRS 010"
    given: {a0: 0xbfe6000000000000, a1: 0xbfe3bd9df114734e}
    expect: {t: [0x3fdb24b92b7c1e8b], flags: inexact}
  - name: "FP64: odd GRS 011"
    given: {a0: 0xbfe45cd96f2cd790, a1: 0xbfe16a78d51bf38b}
    expect: {t: [0x3fd62a27ee369127], flags: inexact}
  - name: "FP64: odd GRS 100"
    given: {a0: 0x3fe312f48ea4f70d, a1: 0x3fe8000000000000}
    expect: {t: [0x3fdc9c6ed5f77294], flags: inexact}
  - name: "FP64: odd GRS 101"
    given: {a0: 0x3fe4f330db4090b9, a1: 0x3ff98b542df8d4d7}
    expect: {t: [0x3ff0b935a3fbf5d6], flags: inexact}
  - name: "FP64: odd GRS 110"
    given: {a0: 0x3ffc000000000000, a1: 0x400185796b063661}
    expect: {t: [0x400ea9947b4adf2a], flags: inexact}
  - name: "FP64: odd GRS 111"
    given: {a0: 0xbfea000000000000, a1: 0xbfd4b622a05207b1}
    expect: {t: [0x3fd0d3fc2242a640], flags: inexact}
  - name: "FP64: the greatest and under half"
    given: {a0: 0xdff3c6ce5524f343, a1: 0xdfe9e3a2a73bf849}
    expect: {t: [0x7fefffffffffffff], flags: inexact}
  - name: "FP64: minus the greatest and under half"
    given: {a0: 0x5ff3c6ce5524f343, a1: 0xdfe9e3a2a73bf849}
    expect: {t: [0xffefffffffffffff], flags: inexact}
  - name: "FP64: the greatest and half"
    given: {a0: 0xdfe8000000000000, a1: 0xdff5555555555555}
  - name: "FP64: minus the greatest and half"
    given: {a0: 0x5fe8000000000000, a1: 0xdff5555555555555}
    expect: {t: [0xfff0000000000000], flags: overflow inexact}
  - name: "FP64: the greatest and over half"
    given: {a0: 0xdfe4334acc79f1b1, a1: 0xdff95898e266c5b7}
  - name: "FP64: minus the greatest and over half"
    given: {a0: 0x5fe4334acc79f1b1, a1: 0xdff95898e266c5b7}
    expect: {t: [0xfff0000000000000], flags: overflow inexact}
  - name: "FP64: a step past the greatest"
    given: {a0: 0xdff0000000000000, a1: 0xdff0000000000000}
  - name: "FP64: minus a step past the greatest"
    given: {a0: 0x5ff0000000000000, a1: 0xdff0000000000000}
    expect: {t: [0xfff0000000000000], flags: overflow inexact}
  - name: "FP64: out of range"
    given: {a0: 0xe7427cf5d27b2052, a1: 0xe7351c8df77fa4ad}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, several at once)
  tags: [numeric-profile]
  run: &run1 |
    fmul.fd a0, a1, ->t
    fmul.fd a2, a3, ->t
    fmul.fd a4, a5, ->t
    fmul.fd a6, a7, ->t
    fmul.fd ra, s0, ->u
    fmul.fd s1, s2, ->u
    fmul.fd s3, s4, ->u
    fmul.fd s5, s6, ->u
  cases:
  - name: "FP64: minus zero and under half, and 6 more"
    given: {a0: 0x1e46b0b7e4fb8512, a1: 0x9e4f06c673fe86b9, a2: 0x1e60000000000000, a3: 0x9e50000000000000, a4: 0x1e5c8c3269747045, a5: 0x9e5ae7035b173cc9, a6: 0x9fca5e361837397b, a7: 0x1fbef681f2529658, ra: 0xa004751578f07e25, s0: 0x1ff0000000000000, s1: 0x9fec2236dbd5386a, s2: 0x1ff9198b14241c77, s3: 0x9ff0000000000000, s4: 0x2008fc15617a75ff}
    run: fmul.fd a0, a1, ->t; fmul.fd a2, a3, ->t; fmul.fd a4, a5, ->t; fmul.fd a6, a7, ->t; fmul.fd ra, s0, ->u; fmul.fd s1, s2, ->u; fmul.fd s3, s4, ->u
    expect: {t: [0x80001983720a0486, 0x8000000000000001, 0x8000000000000000, 0x8000000000000000], u: [0x800c7e0ab0bd3b00, 0x8005844bf73b6fd7, 0x800a3a8abc783f12], flags: underflow inexact}
  - name: "FP64: an even subnormal exactly, and 7 more"
    given: {a0: 0x9fdc000000000000, a1: 0x9fdb88a404a95400, a2: 0x1fdc000000000000, a3: 0x9fdb88a404a95400, a4: 0xa009999999999998, a5: 0x9ff4000000000000, a6: 0x2009999999999998, a7: 0x9ff4000000000000, ra: 0x2000000000000000, s0: 0x2000000000000000, s1: 0xa000000000000000, s2: 0x2000000000000000, s3: 0x3fe0000000000000, s4: 0x3fefffffffffffff, s5: 0xbfe0000000000000, s6: 0x3fefffffffffffff}
    expect: {t: [0x800fffffffffffff, 0xfffffffffffff, 0x8000c0bc7c20a14c, 0xc0bc7c20a14c], u: [0xbfdfffffffffffff, 0x3fdfffffffffffff, 0x8010000000000000, 0x10000000000000]}
  - name: "FP64: even GRS 000, and 5 more"
    given: {a0: 0x400f693b76000000, a1: 0x3ff0000000000000, a2: 0xc00f693b76000000, a3: 0x3ff0000000000000, a4: 0x3fe0000000000000, a5: 0x3fff4412e2ac2e9b, a6: 0xbfe0000000000000, a7: 0x3fff4412e2ac2e9b, ra: 0xdfe0000000000000, s0: 0xdfffffffffffffff, s1: 0x5fe0000000000000, s2: 0xdfffffffffffffff}
    run: &run2 fmul.fd a0, a1, ->t; fmul.fd a2, a3, ->t; fmul.fd a4, a5, ->t; fmul.fd a6, a7, ->t; fmul.fd ra, s0, ->u; fmul.fd s1, s2, ->u
    expect: {t: [0xbfef4412e2ac2e9b, 0x3fef4412e2ac2e9b, 0xc00f693b76000000, 0x400f693b76000000], u: [0xffefffffffffffff, 0x7fefffffffffffff]}
  - name: "FP64: minus the least normal and under half, and 7 more"
    given: {a0: 0xa0078dceaf50967b, a1: 0x1ff5bcc29c31ffb6, a2: 0x40070a67e405db24, a3: 0xbff638ba9cdbe95d, a4: 0xbfec000000000000, a5: 0x3fe2492492492492, a6: 0xbff7bd8535836961, a7: 0x400591129ff6393d, ra: 0x3ffd7aa0fd6fed15, s0: 0xbff1a322463eefa3, s1: 0xbfec000000000000, s2: 0x3fe0c244beedd4f7, s3: 0xbff10a5883f4af38, s4: 0x3fe996cfa8dd4d75, s5: 0x3ffa000000000000, s6: 0xbffdd64bc1f1eb48}
    expect: {t: [0xc010000000000000, 0xbfe0000000000000, 0xc00fffffffffffff, 0x8010000000000000], u: [0xc0083e1d8d948f2a, 0xbfeb40c875b4e5ae, 0xbfdd53f84e2034b0, 0xc0003f6dbdafafde], flags: inexact}
  - name: "FP64: minus even GRS 101, and 7 more"
    given: {a0: 0xbffbb6cc28fb8ae5, a1: 0x3ff1f5db14b8c46c, a2: 0x40064be6fa4ac1a2, a3: 0xbff6000000000000, a4: 0xbfe4f986fff68325, a5: 0x3fe2a35eb1105ce3, a6: 0xbffd1cfddbda336d, a7: 0x3fe1399cbd271a4f, ra: 0x3fe6000000000000, s0: 0xbfe3bd9df114734e, s1: 0x3fe45cd96f2cd790, s2: 0xbfe16a78d51bf38b, s3: 0xbfe312f48ea4f70d, s4: 0x3fe8000000000000, s5: 0xbfe4f330db4090b9, s6: 0x3ff98b542df8d4d7}
    expect: {t: [0xbfef57a234cfccc9, 0xbfd86ee2115beb65, 0xc00ea85d9826ca3f, 0xbfff1c137badc9df], u: [0xbff0b935a3fbf5d6, 0xbfdc9c6ed5f77294, 0xbfd62a27ee369127, 0xbfdb24b92b7c1e8b], flags: inexact}
  - name: "FP64: minus odd GRS 110, and 1 more"
    given: {a0: 0xbffc000000000000, a1: 0x400185796b063661, a2: 0x3fea000000000000, a3: 0xbfd4b622a05207b1}
    run: fmul.fd a0, a1, ->t; fmul.fd a2, a3, ->t
    expect: {t: [0xbfd0d3fc2242a640, 0xc00ea9947b4adf2a], flags: inexact}
  - name: "FP64: minus out of range"
    given: {a0: 0x67427cf5d27b2052, a1: 0xe7351c8df77fa4ad}
    run: fmul.fd a0, a1, ->t
    expect: {t: [0xfff0000000000000], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, RDN)
  tags: [numeric-profile]
  given: {rounding: RDN}
  cases:
  - name: "FP64, RDN: the greatest subnormal and under half"
    given: {a0: 0x2007d73081ad735a, a1: 0x1ff579da177f205d}
  - name: "FP64, RDN: minus the greatest subnormal and under half"
    given: {a0: 0xa007d73081ad735a, a1: 0x1ff579da177f205d}
    expect: {t: [0x8010000000000000], flags: underflow inexact}
  - name: "FP64, RDN: the greatest subnormal and half"
    given: {a0: 0x200fffffffffffff}
  - name: "FP64, RDN: minus the greatest subnormal and half"
    given: {a0: 0xa00fffffffffffff}
    expect: {t: [0x8010000000000000], flags: underflow inexact}
  - name: "FP64, RDN: the greatest subnormal and over half"
    given: {a0: 0x1ff3e8922842d661, a1: 0x2009b7ba21942336}
  - name: "FP64, RDN: minus the greatest subnormal and over half"
    given: {a0: 0x9ff3e8922842d661, a1: 0x2009b7ba21942336}
    expect: {t: [0x8010000000000000], flags: inexact}
  - name: "FP64, RDN: the greatest subnormal and three quarters"
    given: {a0: 0x9ffb000000000000, a1: 0xa002f684bda12f68}
  - name: "FP64, RDN: minus the greatest subnormal and three quarters"
    given: {a0: 0x1ffb000000000000, a1: 0xa002f684bda12f68}
    expect: {t: [0x8010000000000000], flags: inexact}
  - name: "FP64, RDN: the greatest subnormal and nearly a step"
    given: {a0: 0x2000842108421084, a1: 0x1fff000000000000}
  - name: "FP64, RDN: minus the greatest subnormal and nearly a step"
    given: {a0: 0xa000842108421084, a1: 0x1fff000000000000}
    expect: {t: [0x8010000000000000], flags: inexact}
  - name: "FP64, RDN: the greatest and under half"
    given: {a0: 0xdff3c6ce5524f343, a1: 0xdfe9e3a2a73bf849}
    expect: {t: [0x7fefffffffffffff], flags: inexact}
  - name: "FP64, RDN: minus the greatest and under half"
    given: {a0: 0x5ff3c6ce5524f343, a1: 0xdfe9e3a2a73bf849}
    expect: {t: [0xfff0000000000000], flags: overflow inexact}
  - name: "FP64, RDN: the greatest and half"
    given: {a0: 0xdfe8000000000000, a1: 0xdff5555555555555}
    expect: {t: [0x7fefffffffffffff], flags: inexact}
  - name: "FP64, RDN: minus the greatest and half"
    given: {a0: 0x5fe8000000000000, a1: 0xdff5555555555555}
    expect: {t: [0xfff0000000000000], flags: overflow inexact}
  - name: "FP64, RDN: the greatest and over half"
    given: {a0: 0xdfe4334acc79f1b1, a1: 0xdff95898e266c5b7}
    expect: {t: [0x7fefffffffffffff], flags: inexact}
  - name: "FP64, RDN: minus the greatest and over half"
    given: {a0: 0x5fe4334acc79f1b1, a1: 0xdff95898e266c5b7}
    expect: {t: [0xfff0000000000000], flags: overflow inexact}
  - name: "FP64, RDN: a step past the greatest"
    given: {a0: 0xdff0000000000000, a1: 0xdff0000000000000}
    expect: {t: [0x7fefffffffffffff], flags: overflow inexact}
  - name: "FP64, RDN: minus a step past the greatest"
    given: {a0: 0x5ff0000000000000, a1: 0xdff0000000000000}
    expect: {t: [0xfff0000000000000], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, RDN, several at once)
  tags: [numeric-profile]
  given: {rounding: RDN}
  run: *run1
  cases:
  - name: "FP64, RDN: zero and under half, and 7 more"
    given: {a0: 0x9e46b0b7e4fb8512, a1: 0x9e4f06c673fe86b9, a2: 0x1e46b0b7e4fb8512, a3: 0x9e4f06c673fe86b9, a4: 0x9e60000000000000, a5: 0x9e50000000000000, a6: 0x1e60000000000000, a7: 0x9e50000000000000, ra: 0x9e5c8c3269747045, s0: 0x9e5ae7035b173cc9, s1: 0x1e5c8c3269747045, s2: 0x9e5ae7035b173cc9, s3: 0x1fca5e361837397b, s4: 0x1fbef681f2529658, s5: 0x9fca5e361837397b, s6: 0x1fbef681f2529658}
    expect: {t: [0x8000000000000001, 0, 0x8000000000000001, 0], u: [0x80001983720a0487, 0x1983720a0486, 0x8000000000000001, 0], flags: underflow inexact}
  - name: "FP64, RDN: an even subnormal and half, and 5 more"
    given: {a0: 0x2004751578f07e25, a2: 0xa004751578f07e25, a3: 0x1ff0000000000000, a4: 0x1fec2236dbd5386a, a5: 0x1ff9198b14241c77, a6: 0x9fec2236dbd5386a, a7: 0x1ff9198b14241c77, ra: 0x1ff0000000000000, s0: 0x2008fc15617a75ff, s1: 0x9ff0000000000000, s2: 0x2008fc15617a75ff}
    run: *run2
    expect: {t: [0x8005844bf73b6fd7, 0x5844bf73b6fd6, 0x800a3a8abc783f13, 0xa3a8abc783f12], u: [0x800c7e0ab0bd3b00, 0xc7e0ab0bd3aff], flags: underflow inexact}
  - name: "FP64, RDN: an even subnormal exactly, and 7 more"
    given: {a0: 0x9fdc000000000000, a1: 0x9fdb88a404a95400, a2: 0x1fdc000000000000, a3: 0x9fdb88a404a95400, a4: 0xa009999999999998, a5: 0x9ff4000000000000, a6: 0x2009999999999998, a7: 0x9ff4000000000000, ra: 0x2000000000000000, s0: 0x2000000000000000, s1: 0xa000000000000000, s2: 0x2000000000000000, s3: 0x3fe0000000000000, s4: 0x3fefffffffffffff, s5: 0xbfe0000000000000, s6: 0x3fefffffffffffff}
    expect: {t: [0x800fffffffffffff, 0xfffffffffffff, 0x8000c0bc7c20a14c, 0xc0bc7c20a14c], u: [0xbfdfffffffffffff, 0x3fdfffffffffffff, 0x8010000000000000, 0x10000000000000]}
  - name: "FP64, RDN: even GRS 000, and 5 more"
    given: {a0: 0x400f693b76000000, a1: 0x3ff0000000000000, a2: 0xc00f693b76000000, a3: 0x3ff0000000000000, a4: 0x3fe0000000000000, a5: 0x3fff4412e2ac2e9b, a6: 0xbfe0000000000000, a7: 0x3fff4412e2ac2e9b, ra: 0xdfe0000000000000, s0: 0xdfffffffffffffff, s1: 0x5fe0000000000000, s2: 0xdfffffffffffffff}
    run: *run2
    expect: {t: [0xbfef4412e2ac2e9b, 0x3fef4412e2ac2e9b, 0xc00f693b76000000, 0x400f693b76000000], u: [0xffefffffffffffff, 0x7fefffffffffffff]}
  - name: "FP64, RDN: the least normal and under half, and 7 more"
    given: {a0: 0x20078dceaf50967b, a1: 0x1ff5bcc29c31ffb6, a2: 0xa0078dceaf50967b, a3: 0x1ff5bcc29c31ffb6, a4: 0xc0070a67e405db24, a5: 0xbff638ba9cdbe95d, a6: 0x40070a67e405db24, a7: 0xbff638ba9cdbe95d, ra: 0x3fec000000000000, s0: 0x3fe2492492492492, s1: 0xbfec000000000000, s2: 0x3fe2492492492492, s3: 0x3ff7bd8535836961, s4: 0x400591129ff6393d, s5: 0xbff7bd8535836961, s6: 0x400591129ff6393d}
    expect: {t: [0xc010000000000000, 0x400fffffffffffff, 0x8010000000000001, 0x10000000000000], u: [0xc010000000000000, 0x400fffffffffffff, 0xbfe0000000000000, 0x3fdfffffffffffff], flags: inexact}
  - name: "FP64, RDN: even GRS 001, and 7 more"
    given: {a0: 0xbffd7aa0fd6fed15, a1: 0xbff1a322463eefa3, a2: 0x3ffd7aa0fd6fed15, a3: 0xbff1a322463eefa3, a4: 0x3fec000000000000, a5: 0x3fe0c244beedd4f7, a6: 0xbfec000000000000, a7: 0x3fe0c244beedd4f7, ra: 0x3ff10a5883f4af38, s0: 0x3fe996cfa8dd4d75, s1: 0xbff10a5883f4af38, s2: 0x3fe996cfa8dd4d75, s3: 0xbffa000000000000, s4: 0xbffdd64bc1f1eb48, s5: 0x3ffa000000000000, s6: 0xbffdd64bc1f1eb48}
    expect: {t: [0xbfdd53f84e2034b1, 0x3fdd53f84e2034b0, 0xc0003f6dbdafafdf, 0x40003f6dbdafafde], u: [0xc0083e1d8d948f2b, 0x40083e1d8d948f2a, 0xbfeb40c875b4e5af, 0x3feb40c875b4e5ae], flags: inexact}
  - name: "FP64, RDN: even GRS 101, and 7 more"
    given: {a0: 0x3ffbb6cc28fb8ae5, a1: 0x3ff1f5db14b8c46c, a2: 0xbffbb6cc28fb8ae5, a3: 0x3ff1f5db14b8c46c, a4: 0xc0064be6fa4ac1a2, a5: 0xbff6000000000000, a6: 0x40064be6fa4ac1a2, a7: 0xbff6000000000000, ra: 0x3fe4f986fff68325, s0: 0x3fe2a35eb1105ce3, s1: 0xbfe4f986fff68325, s2: 0x3fe2a35eb1105ce3, s3: 0x3ffd1cfddbda336d, s4: 0x3fe1399cbd271a4f, s5: 0xbffd1cfddbda336d, s6: 0x3fe1399cbd271a4f}
    expect: {t: [0xc00ea85d9826ca3f, 0x400ea85d9826ca3e, 0xbfff1c137badc9df, 0x3fff1c137badc9de], u: [0xbfef57a234cfccca, 0x3fef57a234cfccc9, 0xbfd86ee2115beb65, 0x3fd86ee2115beb64], flags: inexact}
  - name: "FP64, RDN: odd GRS 010, and 7 more"
    given: {a0: 0xbfe6000000000000, a1: 0xbfe3bd9df114734e, a2: 0x3fe6000000000000, a3: 0xbfe3bd9df114734e, a4: 0xbfe45cd96f2cd790, a5: 0xbfe16a78d51bf38b, a6: 0x3fe45cd96f2cd790, a7: 0xbfe16a78d51bf38b, ra: 0x3fe312f48ea4f70d, s0: 0x3fe8000000000000, s1: 0xbfe312f48ea4f70d, s2: 0x3fe8000000000000, s3: 0x3fe4f330db4090b9, s4: 0x3ff98b542df8d4d7, s5: 0xbfe4f330db4090b9, s6: 0x3ff98b542df8d4d7}
    expect: {t: [0xbfd62a27ee369128, 0x3fd62a27ee369127, 0xbfdb24b92b7c1e8c, 0x3fdb24b92b7c1e8b], u: [0xbff0b935a3fbf5d6, 0x3ff0b935a3fbf5d5, 0xbfdc9c6ed5f77294, 0x3fdc9c6ed5f77293], flags: inexact}
  - name: "FP64, RDN: odd GRS 110, and 3 more"
    given: {a0: 0x3ffc000000000000, a1: 0x400185796b063661, a2: 0xbffc000000000000, a3: 0x400185796b063661, a4: 0xbfea000000000000, a5: 0xbfd4b622a05207b1, a6: 0x3fea000000000000, a7: 0xbfd4b622a05207b1}
    run: &run3 fmul.fd a0, a1, ->t; fmul.fd a2, a3, ->t; fmul.fd a4, a5, ->t; fmul.fd a6, a7, ->t
    expect: {t: [0xbfd0d3fc2242a640, 0x3fd0d3fc2242a63f, 0xc00ea9947b4adf2a, 0x400ea9947b4adf29], flags: inexact}
  - name: "FP64, RDN: out of range, and 1 more"
    given: {a0: 0xe7427cf5d27b2052, a1: 0xe7351c8df77fa4ad, a2: 0x67427cf5d27b2052, a3: 0xe7351c8df77fa4ad}
    run: fmul.fd a0, a1, ->t; fmul.fd a2, a3, ->t
    expect: {t: [0xfff0000000000000, 0x7fefffffffffffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, RUP)
  tags: [numeric-profile]
  given: {rounding: RUP}
  expect: {t: [0x800fffffffffffff], flags: underflow inexact}
  cases:
  - name: "FP64, RUP: the greatest subnormal and under half"
    given: {a0: 0x2007d73081ad735a, a1: 0x1ff579da177f205d}
    expect: {t: [0x10000000000000], flags: underflow inexact}
  - name: "FP64, RUP: minus the greatest subnormal and under half"
    given: {a0: 0xa007d73081ad735a, a1: 0x1ff579da177f205d}
  - name: "FP64, RUP: the greatest subnormal and half"
    given: {a0: 0x200fffffffffffff}
    expect: {t: [0x10000000000000], flags: underflow inexact}
  - name: "FP64, RUP: minus the greatest subnormal and half"
    given: {a0: 0xa00fffffffffffff}
  - name: "FP64, RUP: the greatest subnormal and over half"
    given: {a0: 0x1ff3e8922842d661, a1: 0x2009b7ba21942336}
    expect: {t: [0x10000000000000], flags: inexact}
  - name: "FP64, RUP: minus the greatest subnormal and over half"
    given: {a0: 0x9ff3e8922842d661, a1: 0x2009b7ba21942336}
  - name: "FP64, RUP: the greatest subnormal and three quarters"
    given: {a0: 0x9ffb000000000000, a1: 0xa002f684bda12f68}
    expect: {t: [0x10000000000000], flags: inexact}
  - name: "FP64, RUP: minus the greatest subnormal and three quarters"
    given: {a0: 0x1ffb000000000000, a1: 0xa002f684bda12f68}
  - name: "FP64, RUP: the greatest subnormal and nearly a step"
    given: {a0: 0x2000842108421084, a1: 0x1fff000000000000}
    expect: {t: [0x10000000000000], flags: inexact}
  - name: "FP64, RUP: minus the greatest subnormal and nearly a step"
    given: {a0: 0xa000842108421084, a1: 0x1fff000000000000}
  - name: "FP64, RUP: the greatest and under half"
    given: {a0: 0xdff3c6ce5524f343, a1: 0xdfe9e3a2a73bf849}
    expect: {t: [0x7ff0000000000000], flags: overflow inexact}
  - name: "FP64, RUP: minus the greatest and under half"
    given: {a0: 0x5ff3c6ce5524f343, a1: 0xdfe9e3a2a73bf849}
    expect: {t: [0xffefffffffffffff], flags: inexact}
  - name: "FP64, RUP: the greatest and half"
    given: {a0: 0xdfe8000000000000, a1: 0xdff5555555555555}
    expect: {t: [0x7ff0000000000000], flags: overflow inexact}
  - name: "FP64, RUP: minus the greatest and half"
    given: {a0: 0x5fe8000000000000, a1: 0xdff5555555555555}
    expect: {t: [0xffefffffffffffff], flags: inexact}
  - name: "FP64, RUP: the greatest and over half"
    given: {a0: 0xdfe4334acc79f1b1, a1: 0xdff95898e266c5b7}
    expect: {t: [0x7ff0000000000000], flags: overflow inexact}
  - name: "FP64, RUP: minus the greatest and over half"
    given: {a0: 0x5fe4334acc79f1b1, a1: 0xdff95898e266c5b7}
    expect: {t: [0xffefffffffffffff], flags: inexact}
  - name: "FP64, RUP: a step past the greatest"
    given: {a0: 0xdff0000000000000, a1: 0xdff0000000000000}
    expect: {t: [0x7ff0000000000000], flags: overflow inexact}
  - name: "FP64, RUP: minus a step past the greatest"
    given: {a0: 0x5ff0000000000000, a1: 0xdff0000000000000}
    expect: {t: [0xffefffffffffffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, RUP, several at once)
  tags: [numeric-profile]
  given: {rounding: RUP}
  run: *run1
  cases:
  - name: "FP64, RUP: zero and under half, and 7 more"
    given: {a0: 0x9e46b0b7e4fb8512, a1: 0x9e4f06c673fe86b9, a2: 0x1e46b0b7e4fb8512, a3: 0x9e4f06c673fe86b9, a4: 0x9e60000000000000, a5: 0x9e50000000000000, a6: 0x1e60000000000000, a7: 0x9e50000000000000, ra: 0x9e5c8c3269747045, s0: 0x9e5ae7035b173cc9, s1: 0x1e5c8c3269747045, s2: 0x9e5ae7035b173cc9, s3: 0x1fca5e361837397b, s4: 0x1fbef681f2529658, s5: 0x9fca5e361837397b, s6: 0x1fbef681f2529658}
    expect: {t: [0x8000000000000000, 1, 0x8000000000000000, 1], u: [0x80001983720a0486, 0x1983720a0487, 0x8000000000000000, 1], flags: underflow inexact}
  - name: "FP64, RUP: an even subnormal and half, and 5 more"
    given: {a0: 0x2004751578f07e25, a2: 0xa004751578f07e25, a3: 0x1ff0000000000000, a4: 0x1fec2236dbd5386a, a5: 0x1ff9198b14241c77, a6: 0x9fec2236dbd5386a, a7: 0x1ff9198b14241c77, ra: 0x1ff0000000000000, s0: 0x2008fc15617a75ff, s1: 0x9ff0000000000000, s2: 0x2008fc15617a75ff}
    run: *run2
    expect: {t: [0x8005844bf73b6fd6, 0x5844bf73b6fd7, 0x800a3a8abc783f12, 0xa3a8abc783f13], u: [0x800c7e0ab0bd3aff, 0xc7e0ab0bd3b00], flags: underflow inexact}
  - name: "FP64, RUP: an even subnormal exactly, and 7 more"
    given: {a0: 0x9fdc000000000000, a1: 0x9fdb88a404a95400, a2: 0x1fdc000000000000, a3: 0x9fdb88a404a95400, a4: 0xa009999999999998, a5: 0x9ff4000000000000, a6: 0x2009999999999998, a7: 0x9ff4000000000000, ra: 0x2000000000000000, s0: 0x2000000000000000, s1: 0xa000000000000000, s2: 0x2000000000000000, s3: 0x3fe0000000000000, s4: 0x3fefffffffffffff, s5: 0xbfe0000000000000, s6: 0x3fefffffffffffff}
    expect: {t: [0x800fffffffffffff, 0xfffffffffffff, 0x8000c0bc7c20a14c, 0xc0bc7c20a14c], u: [0xbfdfffffffffffff, 0x3fdfffffffffffff, 0x8010000000000000, 0x10000000000000]}
  - name: "FP64, RUP: even GRS 000, and 5 more"
    given: {a0: 0x400f693b76000000, a1: 0x3ff0000000000000, a2: 0xc00f693b76000000, a3: 0x3ff0000000000000, a4: 0x3fe0000000000000, a5: 0x3fff4412e2ac2e9b, a6: 0xbfe0000000000000, a7: 0x3fff4412e2ac2e9b, ra: 0xdfe0000000000000, s0: 0xdfffffffffffffff, s1: 0x5fe0000000000000, s2: 0xdfffffffffffffff}
    run: *run2
    expect: {t: [0xbfef4412e2ac2e9b, 0x3fef4412e2ac2e9b, 0xc00f693b76000000, 0x400f693b76000000], u: [0xffefffffffffffff, 0x7fefffffffffffff]}
  - name: "FP64, RUP: the least normal and under half, and 7 more"
    given: {a0: 0x20078dceaf50967b, a1: 0x1ff5bcc29c31ffb6, a2: 0xa0078dceaf50967b, a3: 0x1ff5bcc29c31ffb6, a4: 0xc0070a67e405db24, a5: 0xbff638ba9cdbe95d, a6: 0x40070a67e405db24, a7: 0xbff638ba9cdbe95d, ra: 0x3fec000000000000, s0: 0x3fe2492492492492, s1: 0xbfec000000000000, s2: 0x3fe2492492492492, s3: 0x3ff7bd8535836961, s4: 0x400591129ff6393d, s5: 0xbff7bd8535836961, s6: 0x400591129ff6393d}
    expect: {t: [0xc00fffffffffffff, 0x4010000000000000, 0x8010000000000000, 0x10000000000001], u: [0xc00fffffffffffff, 0x4010000000000000, 0xbfdfffffffffffff, 0x3fe0000000000000], flags: inexact}
  - name: "FP64, RUP: even GRS 001, and 7 more"
    given: {a0: 0xbffd7aa0fd6fed15, a1: 0xbff1a322463eefa3, a2: 0x3ffd7aa0fd6fed15, a3: 0xbff1a322463eefa3, a4: 0x3fec000000000000, a5: 0x3fe0c244beedd4f7, a6: 0xbfec000000000000, a7: 0x3fe0c244beedd4f7, ra: 0x3ff10a5883f4af38, s0: 0x3fe996cfa8dd4d75, s1: 0xbff10a5883f4af38, s2: 0x3fe996cfa8dd4d75, s3: 0xbffa000000000000, s4: 0xbffdd64bc1f1eb48, s5: 0x3ffa000000000000, s6: 0xbffdd64bc1f1eb48}
    expect: {t: [0xbfdd53f84e2034b0, 0x3fdd53f84e2034b1, 0xc0003f6dbdafafde, 0x40003f6dbdafafdf], u: [0xc0083e1d8d948f2a, 0x40083e1d8d948f2b, 0xbfeb40c875b4e5ae, 0x3feb40c875b4e5af], flags: inexact}
  - name: "FP64, RUP: even GRS 101, and 7 more"
    given: {a0: 0x3ffbb6cc28fb8ae5, a1: 0x3ff1f5db14b8c46c, a2: 0xbffbb6cc28fb8ae5, a3: 0x3ff1f5db14b8c46c, a4: 0xc0064be6fa4ac1a2, a5: 0xbff6000000000000, a6: 0x40064be6fa4ac1a2, a7: 0xbff6000000000000, ra: 0x3fe4f986fff68325, s0: 0x3fe2a35eb1105ce3, s1: 0xbfe4f986fff68325, s2: 0x3fe2a35eb1105ce3, s3: 0x3ffd1cfddbda336d, s4: 0x3fe1399cbd271a4f, s5: 0xbffd1cfddbda336d, s6: 0x3fe1399cbd271a4f}
    expect: {t: [0xc00ea85d9826ca3e, 0x400ea85d9826ca3f, 0xbfff1c137badc9de, 0x3fff1c137badc9df], u: [0xbfef57a234cfccc9, 0x3fef57a234cfccca, 0xbfd86ee2115beb64, 0x3fd86ee2115beb65], flags: inexact}
  - name: "FP64, RUP: odd GRS 010, and 7 more"
    given: {a0: 0xbfe6000000000000, a1: 0xbfe3bd9df114734e, a2: 0x3fe6000000000000, a3: 0xbfe3bd9df114734e, a4: 0xbfe45cd96f2cd790, a5: 0xbfe16a78d51bf38b, a6: 0x3fe45cd96f2cd790, a7: 0xbfe16a78d51bf38b, ra: 0x3fe312f48ea4f70d, s0: 0x3fe8000000000000, s1: 0xbfe312f48ea4f70d, s2: 0x3fe8000000000000, s3: 0x3fe4f330db4090b9, s4: 0x3ff98b542df8d4d7, s5: 0xbfe4f330db4090b9, s6: 0x3ff98b542df8d4d7}
    expect: {t: [0xbfd62a27ee369127, 0x3fd62a27ee369128, 0xbfdb24b92b7c1e8b, 0x3fdb24b92b7c1e8c], u: [0xbff0b935a3fbf5d5, 0x3ff0b935a3fbf5d6, 0xbfdc9c6ed5f77293, 0x3fdc9c6ed5f77294], flags: inexact}
  - name: "FP64, RUP: odd GRS 110, and 3 more"
    given: {a0: 0x3ffc000000000000, a1: 0x400185796b063661, a2: 0xbffc000000000000, a3: 0x400185796b063661, a4: 0xbfea000000000000, a5: 0xbfd4b622a05207b1, a6: 0x3fea000000000000, a7: 0xbfd4b622a05207b1}
    run: *run3
    expect: {t: [0xbfd0d3fc2242a63f, 0x3fd0d3fc2242a640, 0xc00ea9947b4adf29, 0x400ea9947b4adf2a], flags: inexact}
  - name: "FP64, RUP: out of range, and 1 more"
    given: {a0: 0xe7427cf5d27b2052, a1: 0xe7351c8df77fa4ad, a2: 0x67427cf5d27b2052, a3: 0xe7351c8df77fa4ad}
    run: fmul.fd a0, a1, ->t; fmul.fd a2, a3, ->t
    expect: {t: [0xffefffffffffffff, 0x7ff0000000000000], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, RTZ)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  cases:
  - name: "FP64, RTZ: the greatest subnormal and under half"
    given: {a0: 0x2007d73081ad735a, a1: 0x1ff579da177f205d}
  - name: "FP64, RTZ: minus the greatest subnormal and under half"
    given: {a0: 0xa007d73081ad735a, a1: 0x1ff579da177f205d}
    expect: {t: [0x800fffffffffffff], flags: underflow inexact}
  - name: "FP64, RTZ: the greatest subnormal and half"
    given: {a0: 0x200fffffffffffff}
  - name: "FP64, RTZ: minus the greatest subnormal and half"
    given: {a0: 0xa00fffffffffffff}
    expect: {t: [0x800fffffffffffff], flags: underflow inexact}
  - name: "FP64, RTZ: the greatest subnormal and over half"
    given: {a0: 0x1ff3e8922842d661, a1: 0x2009b7ba21942336}
  - name: "FP64, RTZ: minus the greatest subnormal and over half"
    given: {a0: 0x9ff3e8922842d661, a1: 0x2009b7ba21942336}
    expect: {t: [0x800fffffffffffff], flags: underflow inexact}
  - name: "FP64, RTZ: the greatest subnormal and three quarters"
    given: {a0: 0x9ffb000000000000, a1: 0xa002f684bda12f68}
  - name: "FP64, RTZ: minus the greatest subnormal and three quarters"
    given: {a0: 0x1ffb000000000000, a1: 0xa002f684bda12f68}
    expect: {t: [0x800fffffffffffff], flags: underflow inexact}
  - name: "FP64, RTZ: the greatest subnormal and nearly a step"
    given: {a0: 0x2000842108421084, a1: 0x1fff000000000000}
  - name: "FP64, RTZ: minus the greatest subnormal and nearly a step"
    given: {a0: 0xa000842108421084, a1: 0x1fff000000000000}
    expect: {t: [0x800fffffffffffff], flags: underflow inexact}
  - name: "FP64, RTZ: the greatest and under half"
    given: {a0: 0xdff3c6ce5524f343, a1: 0xdfe9e3a2a73bf849}
    expect: {t: [0x7fefffffffffffff], flags: inexact}
  - name: "FP64, RTZ: minus the greatest and under half"
    given: {a0: 0x5ff3c6ce5524f343, a1: 0xdfe9e3a2a73bf849}
    expect: {t: [0xffefffffffffffff], flags: inexact}
  - name: "FP64, RTZ: the greatest and half"
    given: {a0: 0xdfe8000000000000, a1: 0xdff5555555555555}
    expect: {t: [0x7fefffffffffffff], flags: inexact}
  - name: "FP64, RTZ: minus the greatest and half"
    given: {a0: 0x5fe8000000000000, a1: 0xdff5555555555555}
    expect: {t: [0xffefffffffffffff], flags: inexact}
  - name: "FP64, RTZ: the greatest and over half"
    given: {a0: 0xdfe4334acc79f1b1, a1: 0xdff95898e266c5b7}
    expect: {t: [0x7fefffffffffffff], flags: inexact}
  - name: "FP64, RTZ: minus the greatest and over half"
    given: {a0: 0x5fe4334acc79f1b1, a1: 0xdff95898e266c5b7}
    expect: {t: [0xffefffffffffffff], flags: inexact}
  - name: "FP64, RTZ: a step past the greatest"
    given: {a0: 0xdff0000000000000, a1: 0xdff0000000000000}
    expect: {t: [0x7fefffffffffffff], flags: overflow inexact}
  - name: "FP64, RTZ: minus a step past the greatest"
    given: {a0: 0x5ff0000000000000, a1: 0xdff0000000000000}
    expect: {t: [0xffefffffffffffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, RTZ, several at once)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  run: *run1
  cases:
  - name: "FP64, RTZ: zero and under half, and 7 more"
    given: {a0: 0x9e46b0b7e4fb8512, a1: 0x9e4f06c673fe86b9, a2: 0x1e46b0b7e4fb8512, a3: 0x9e4f06c673fe86b9, a4: 0x9e60000000000000, a5: 0x9e50000000000000, a6: 0x1e60000000000000, a7: 0x9e50000000000000, ra: 0x9e5c8c3269747045, s0: 0x9e5ae7035b173cc9, s1: 0x1e5c8c3269747045, s2: 0x9e5ae7035b173cc9, s3: 0x1fca5e361837397b, s4: 0x1fbef681f2529658, s5: 0x9fca5e361837397b, s6: 0x1fbef681f2529658}
    expect: {t: [0x8000000000000000, 0, 0x8000000000000000, 0], u: [0x80001983720a0486, 0x1983720a0486, 0x8000000000000000, 0], flags: underflow inexact}
  - name: "FP64, RTZ: an even subnormal and half, and 5 more"
    given: {a0: 0x2004751578f07e25, a2: 0xa004751578f07e25, a3: 0x1ff0000000000000, a4: 0x1fec2236dbd5386a, a5: 0x1ff9198b14241c77, a6: 0x9fec2236dbd5386a, a7: 0x1ff9198b14241c77, ra: 0x1ff0000000000000, s0: 0x2008fc15617a75ff, s1: 0x9ff0000000000000, s2: 0x2008fc15617a75ff}
    run: *run2
    expect: {t: [0x8005844bf73b6fd6, 0x5844bf73b6fd6, 0x800a3a8abc783f12, 0xa3a8abc783f12], u: [0x800c7e0ab0bd3aff, 0xc7e0ab0bd3aff], flags: underflow inexact}
  - name: "FP64, RTZ: an even subnormal exactly, and 7 more"
    given: {a0: 0x9fdc000000000000, a1: 0x9fdb88a404a95400, a2: 0x1fdc000000000000, a3: 0x9fdb88a404a95400, a4: 0xa009999999999998, a5: 0x9ff4000000000000, a6: 0x2009999999999998, a7: 0x9ff4000000000000, ra: 0x2000000000000000, s0: 0x2000000000000000, s1: 0xa000000000000000, s2: 0x2000000000000000, s3: 0x3fe0000000000000, s4: 0x3fefffffffffffff, s5: 0xbfe0000000000000, s6: 0x3fefffffffffffff}
    expect: {t: [0x800fffffffffffff, 0xfffffffffffff, 0x8000c0bc7c20a14c, 0xc0bc7c20a14c], u: [0xbfdfffffffffffff, 0x3fdfffffffffffff, 0x8010000000000000, 0x10000000000000]}
  - name: "FP64, RTZ: even GRS 000, and 5 more"
    given: {a0: 0x400f693b76000000, a1: 0x3ff0000000000000, a2: 0xc00f693b76000000, a3: 0x3ff0000000000000, a4: 0x3fe0000000000000, a5: 0x3fff4412e2ac2e9b, a6: 0xbfe0000000000000, a7: 0x3fff4412e2ac2e9b, ra: 0xdfe0000000000000, s0: 0xdfffffffffffffff, s1: 0x5fe0000000000000, s2: 0xdfffffffffffffff}
    run: *run2
    expect: {t: [0xbfef4412e2ac2e9b, 0x3fef4412e2ac2e9b, 0xc00f693b76000000, 0x400f693b76000000], u: [0xffefffffffffffff, 0x7fefffffffffffff]}
  - name: "FP64, RTZ: the least normal and under half, and 7 more"
    given: {a0: 0x20078dceaf50967b, a1: 0x1ff5bcc29c31ffb6, a2: 0xa0078dceaf50967b, a3: 0x1ff5bcc29c31ffb6, a4: 0xc0070a67e405db24, a5: 0xbff638ba9cdbe95d, a6: 0x40070a67e405db24, a7: 0xbff638ba9cdbe95d, ra: 0x3fec000000000000, s0: 0x3fe2492492492492, s1: 0xbfec000000000000, s2: 0x3fe2492492492492, s3: 0x3ff7bd8535836961, s4: 0x400591129ff6393d, s5: 0xbff7bd8535836961, s6: 0x400591129ff6393d}
    expect: {t: [0xc00fffffffffffff, 0x400fffffffffffff, 0x8010000000000000, 0x10000000000000], u: [0xc00fffffffffffff, 0x400fffffffffffff, 0xbfdfffffffffffff, 0x3fdfffffffffffff], flags: inexact}
  - name: "FP64, RTZ: even GRS 001, and 7 more"
    given: {a0: 0xbffd7aa0fd6fed15, a1: 0xbff1a322463eefa3, a2: 0x3ffd7aa0fd6fed15, a3: 0xbff1a322463eefa3, a4: 0x3fec000000000000, a5: 0x3fe0c244beedd4f7, a6: 0xbfec000000000000, a7: 0x3fe0c244beedd4f7, ra: 0x3ff10a5883f4af38, s0: 0x3fe996cfa8dd4d75, s1: 0xbff10a5883f4af38, s2: 0x3fe996cfa8dd4d75, s3: 0xbffa000000000000, s4: 0xbffdd64bc1f1eb48, s5: 0x3ffa000000000000, s6: 0xbffdd64bc1f1eb48}
    expect: {t: [0xbfdd53f84e2034b0, 0x3fdd53f84e2034b0, 0xc0003f6dbdafafde, 0x40003f6dbdafafde], u: [0xc0083e1d8d948f2a, 0x40083e1d8d948f2a, 0xbfeb40c875b4e5ae, 0x3feb40c875b4e5ae], flags: inexact}
  - name: "FP64, RTZ: even GRS 101, and 7 more"
    given: {a0: 0x3ffbb6cc28fb8ae5, a1: 0x3ff1f5db14b8c46c, a2: 0xbffbb6cc28fb8ae5, a3: 0x3ff1f5db14b8c46c, a4: 0xc0064be6fa4ac1a2, a5: 0xbff6000000000000, a6: 0x40064be6fa4ac1a2, a7: 0xbff6000000000000, ra: 0x3fe4f986fff68325, s0: 0x3fe2a35eb1105ce3, s1: 0xbfe4f986fff68325, s2: 0x3fe2a35eb1105ce3, s3: 0x3ffd1cfddbda336d, s4: 0x3fe1399cbd271a4f, s5: 0xbffd1cfddbda336d, s6: 0x3fe1399cbd271a4f}
    expect: {t: [0xc00ea85d9826ca3e, 0x400ea85d9826ca3e, 0xbfff1c137badc9de, 0x3fff1c137badc9de], u: [0xbfef57a234cfccc9, 0x3fef57a234cfccc9, 0xbfd86ee2115beb64, 0x3fd86ee2115beb64], flags: inexact}
  - name: "FP64, RTZ: odd GRS 010, and 7 more"
    given: {a0: 0xbfe6000000000000, a1: 0xbfe3bd9df114734e, a2: 0x3fe6000000000000, a3: 0xbfe3bd9df114734e, a4: 0xbfe45cd96f2cd790, a5: 0xbfe16a78d51bf38b, a6: 0x3fe45cd96f2cd790, a7: 0xbfe16a78d51bf38b, ra: 0x3fe312f48ea4f70d, s0: 0x3fe8000000000000, s1: 0xbfe312f48ea4f70d, s2: 0x3fe8000000000000, s3: 0x3fe4f330db4090b9, s4: 0x3ff98b542df8d4d7, s5: 0xbfe4f330db4090b9, s6: 0x3ff98b542df8d4d7}
    expect: {t: [0xbfd62a27ee369127, 0x3fd62a27ee369127, 0xbfdb24b92b7c1e8b, 0x3fdb24b92b7c1e8b], u: [0xbff0b935a3fbf5d5, 0x3ff0b935a3fbf5d5, 0xbfdc9c6ed5f77293, 0x3fdc9c6ed5f77293], flags: inexact}
  - name: "FP64, RTZ: odd GRS 110, and 3 more"
    given: {a0: 0x3ffc000000000000, a1: 0x400185796b063661, a2: 0xbffc000000000000, a3: 0x400185796b063661, a4: 0xbfea000000000000, a5: 0xbfd4b622a05207b1, a6: 0x3fea000000000000, a7: 0xbfd4b622a05207b1}
    run: *run3
    expect: {t: [0xbfd0d3fc2242a63f, 0x3fd0d3fc2242a63f, 0xc00ea9947b4adf29, 0x400ea9947b4adf29], flags: inexact}
  - name: "FP64, RTZ: out of range, and 1 more"
    given: {a0: 0xe7427cf5d27b2052, a1: 0xe7351c8df77fa4ad, a2: 0x67427cf5d27b2052, a3: 0xe7351c8df77fa4ad}
    run: fmul.fd a0, a1, ->t; fmul.fd a2, a3, ->t
    expect: {t: [0xffefffffffffffff, 0x7fefffffffffffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, rounding code 4, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64, rounding code 4: even GRS 011, and 7 more"
    given: {a1: 0x3fe996cfa8dd4d75, a2: 0xbff10a5883f4af38, a3: 0x3fe996cfa8dd4d75, a4: 0xbffa000000000000, a5: 0xbffdd64bc1f1eb48, a6: 0x3ffa000000000000, a7: 0xbffdd64bc1f1eb48, ra: 0x3fe312f48ea4f70d, s0: 0x3fe8000000000000, s1: 0xbfe312f48ea4f70d, s2: 0x3fe8000000000000, s3: 0x3fe4f330db4090b9, s4: 0x3ff98b542df8d4d7, s5: 0xbfe4f330db4090b9, s6: 0x3ff98b542df8d4d7, core_state: 0x8000000000}
    run: *run1
    expect: {t: [0xc0083e1d8d948f2a, 0x40083e1d8d948f2a, 0xbfeb40c875b4e5ae, 0x3feb40c875b4e5ae], u: [0xbff0b935a3fbf5d6, 0x3ff0b935a3fbf5d6, 0xbfdc9c6ed5f77294, 0x3fdc9c6ed5f77294], core_state: 0x9000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, rounding code 5, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64, rounding code 5: even GRS 011, and 7 more"
    given: {a1: 0x3fe996cfa8dd4d75, a2: 0xbff10a5883f4af38, a3: 0x3fe996cfa8dd4d75, a4: 0xbffa000000000000, a5: 0xbffdd64bc1f1eb48, a6: 0x3ffa000000000000, a7: 0xbffdd64bc1f1eb48, ra: 0x3fe312f48ea4f70d, s0: 0x3fe8000000000000, s1: 0xbfe312f48ea4f70d, s2: 0x3fe8000000000000, s3: 0x3fe4f330db4090b9, s4: 0x3ff98b542df8d4d7, s5: 0xbfe4f330db4090b9, s6: 0x3ff98b542df8d4d7, core_state: 0xa000000000}
    run: *run1
    expect: {t: [0xc0083e1d8d948f2a, 0x40083e1d8d948f2a, 0xbfeb40c875b4e5ae, 0x3feb40c875b4e5ae], u: [0xbff0b935a3fbf5d6, 0x3ff0b935a3fbf5d6, 0xbfdc9c6ed5f77294, 0x3fdc9c6ed5f77294], core_state: 0xb000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, rounding code 6, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64, rounding code 6: even GRS 011, and 7 more"
    given: {a1: 0x3fe996cfa8dd4d75, a2: 0xbff10a5883f4af38, a3: 0x3fe996cfa8dd4d75, a4: 0xbffa000000000000, a5: 0xbffdd64bc1f1eb48, a6: 0x3ffa000000000000, a7: 0xbffdd64bc1f1eb48, ra: 0x3fe312f48ea4f70d, s0: 0x3fe8000000000000, s1: 0xbfe312f48ea4f70d, s2: 0x3fe8000000000000, s3: 0x3fe4f330db4090b9, s4: 0x3ff98b542df8d4d7, s5: 0xbfe4f330db4090b9, s6: 0x3ff98b542df8d4d7, core_state: 0xc000000000}
    run: *run1
    expect: {t: [0xc0083e1d8d948f2a, 0x40083e1d8d948f2a, 0xbfeb40c875b4e5ae, 0x3feb40c875b4e5ae], u: [0xbff0b935a3fbf5d6, 0x3ff0b935a3fbf5d6, 0xbfdc9c6ed5f77294, 0x3fdc9c6ed5f77294], core_state: 0xd000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, rounding code 7, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64, rounding code 7: even GRS 011, and 7 more"
    given: {a1: 0x3fe996cfa8dd4d75, a2: 0xbff10a5883f4af38, a3: 0x3fe996cfa8dd4d75, a4: 0xbffa000000000000, a5: 0xbffdd64bc1f1eb48, a6: 0x3ffa000000000000, a7: 0xbffdd64bc1f1eb48, ra: 0x3fe312f48ea4f70d, s0: 0x3fe8000000000000, s1: 0xbfe312f48ea4f70d, s2: 0x3fe8000000000000, s3: 0x3fe4f330db4090b9, s4: 0x3ff98b542df8d4d7, s5: 0xbfe4f330db4090b9, s6: 0x3ff98b542df8d4d7, core_state: 0xe000000000}
    run: *run1
    expect: {t: [0xc0083e1d8d948f2a, 0x40083e1d8d948f2a, 0xbfeb40c875b4e5ae, 0x3feb40c875b4e5ae], u: [0xbff0b935a3fbf5d6, 0x3ff0b935a3fbf5d6, 0xbfdc9c6ed5f77294, 0x3fdc9c6ed5f77294], core_state: 0xf000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32)
  tags: [numeric-profile]
  given: {a1: 0x1fb60c9f}
  run: fmul.fs a0, a1, ->t
  expect: {t: [0x7f800000], flags: overflow inexact}
  cases:
  - name: "FP32: zero and under half"
    given: {a0: 0x99f2623d, a1: 0x99d33c3c}
    expect: {t: [0], flags: underflow inexact}
  - name: "FP32: zero and half"
    given: {a0: 0x9a000000, a1: 0x9a000000}
    expect: {t: [0], flags: underflow inexact}
  - name: "FP32: zero and over half"
    given: {a0: 0x9a15e4ad, a1: 0x9a2e3437}
    expect: {t: [1], flags: underflow inexact}
  - name: "FP32: an even subnormal and under half"
    given: {a0: 0x1fb5779f, a1: 0x2026620d}
    expect: {t: [0x75f112], flags: underflow inexact}
  - name: "FP32: an even subnormal and half"
    given: {a0: 0x1fe4d16c, a1: 0x1fc00000}
    expect: {t: [0x55ce88], flags: underflow inexact}
  - name: "FP32: an even subnormal and over half"
    given: {a0: 0x9f700000, a1: 0x9f55747e}
    expect: {t: [0x1903a7], flags: underflow inexact}
  - name: "FP32: an odd subnormal and half"
    given: {a0: 0x9f3cdb50, a1: 0x9fe00000}
    expect: {t: [0x294ffa], flags: underflow inexact}
  - name: "FP32: the greatest subnormal and under half"
    given: {a0: 0x2033fec4}
    expect: {t: [0x7fffff], flags: underflow inexact}
  - name: "FP32: minus the greatest subnormal and under half"
    given: {a0: 0xa033fec4}
    expect: {t: [0x807fffff], flags: underflow inexact}
  - name: "FP32: the greatest subnormal and half"
    given: {a0: 0x9fd00000, a1: 0xa01d89d8}
    expect: {t: [0x800000], flags: underflow inexact}
  - name: "FP32: minus the greatest subnormal and half"
    given: {a0: 0x1fd00000, a1: 0xa01d89d8}
    expect: {t: [0x80800000], flags: underflow inexact}
  - name: "FP32: the greatest subnormal and over half"
    given: {a0: 0x200336a9, a1: 0x1ff9baf9}
    expect: {t: [0x800000], flags: underflow inexact}
  - name: "FP32: minus the greatest subnormal and over half"
    given: {a0: 0xa00336a9, a1: 0x1ff9baf9}
    expect: {t: [0x80800000], flags: underflow inexact}
  - name: "FP32: the greatest subnormal and three quarters"
    given: {a0: 0x20042108, a1: 0x1ff80000}
    expect: {t: [0x800000], flags: inexact}
  - name: "FP32: minus the greatest subnormal and three quarters"
    given: {a0: 0xa0042108, a1: 0x1ff80000}
    expect: {t: [0x80800000], flags: inexact}
  - name: "FP32: the greatest subnormal and nearly a step"
    given: {a0: 0x9fbc2c7b, a1: 0xa02e230e}
    expect: {t: [0x800000], flags: inexact}
  - name: "FP32: minus the greatest subnormal and nearly a step"
    given: {a0: 0x1fbc2c7b, a1: 0xa02e230e}
    expect: {t: [0x80800000], flags: inexact}
  - name: "FP32: the least normal and under half"
    given: {a0: 0x20600000, a1: 0x1f924925}
    expect: {t: [0x800000], flags: inexact}
  - name: "FP32: all ones and under half"
    given: {a0: 0x3f99773a, a1: 0x3fd5851d}
    expect: {t: [0x3fffffff], flags: inexact}
  - name: "FP32: all ones and half"
    given: {a0: 0xbf042108, a1: 0xbf780000}
    expect: {t: [0x3f000000], flags: inexact}
  - name: "FP32: all ones and over half"
    given: {a0: 0x3ffa0d8f, a1: 0x3f830b53}
    expect: {t: [0x40000000], flags: inexact}
  - name: "FP32: even GRS 001"
    given: {a0: 0xbf154e0f, a1: 0xbf6ed744}
    expect: {t: [0x3f0b4c1e], flags: inexact}
  - name: "FP32: even GRS 010"
    given: {a0: 0xbf4b895d, a1: 0xbf200000}
    expect: {t: [0x3efe6bb4], flags: inexact}
  - name: "FP32: even GRS 011"
    given: {a0: 0xbf65ca2d, a1: 0xbf7b9b01}
    expect: {t: [0x3f61d85c], flags: inexact}
  - name: "FP32: even GRS 100"
    given: {a0: 0xbf400000, a1: 0xbf8f09f3}
    expect: {t: [0x3f568eec], flags: inexact}
  - name: "FP32: even GRS 101"
    given: {a0: 0xbf6d0cf7, a1: 0xbfa2d909}
    expect: {t: [0x3f96cb2d], flags: inexact}
  - name: "FP32: even GRS 110"
    given: {a0: 0xbf1a8d87, a1: 0xbf200000}
    expect: {t: [0x3ec130e9], flags: inexact}
  - name: "FP32: even GRS 111"
    given: {a0: 0x3ef0fd3c, a1: 0x3f358113}
    expect: {t: [0x3eaadc8d], flags: inexact}
  - name: "FP32: odd GRS 001"
    given: {a0: 0x3ec2722c, a1: 0x3f3e7987}
    expect: {t: [0x3e90ad0b], flags: inexact}
  - name: "FP32: odd GRS 010"
    given: {a0: 0x3ebe840f, a1: 0x3f400000}
    expect: {t: [0x3e8ee30b], flags: inexact}
  - name: "FP32: odd GRS 011"
    given: {a0: 0x3f135b65, a1: 0x3efd0c73}
    expect: {t: [0x3e91a87d], flags: inexact}
  - name: "FP32: odd GRS 100"
    given: {a0: 0x3f900000, a1: 0x3fe224fc}
    expect: {t: [0x3ffe699c], flags: inexact}
  - name: "FP32: odd GRS 101"
    given: {a0: 0x3fc93e51, a1: 0x401c2565}
    expect: {t: [0x40757ebe], flags: inexact}
  - name: "FP32: odd GRS 110"
    given: {a0: 0x3f771b08, a1: 0x3f780000}
    expect: {t: [0x3f6f6230], flags: inexact}
  - name: "FP32: odd GRS 111"
    given: {a0: 0xbfc5665b, a1: 0xbf61c3a2}
    expect: {t: [0x3fae15d0], flags: inexact}
  - name: "FP32: the greatest and under half"
    given: {a0: 0x5fe0928e, a1: 0x5f11e9ad}
    expect: {t: [0x7f7fffff], flags: inexact}
  - name: "FP32: minus the greatest and under half"
    given: {a0: 0xdfe0928e, a1: 0x5f11e9ad}
    expect: {t: [0xff7fffff], flags: inexact}
  - name: "FP32: the greatest and half"
    given: {a0: 0xdf780000, a1: 0xdf842108}
  - name: "FP32: minus the greatest and half"
    given: {a0: 0x5f780000, a1: 0xdf842108}
    expect: {t: [0xff800000], flags: overflow inexact}
  - name: "FP32: the greatest and over half"
    given: {a0: 0x5fe1eeea, a1: 0x5f1108b3}
  - name: "FP32: minus the greatest and over half"
    given: {a0: 0xdfe1eeea, a1: 0x5f1108b3}
    expect: {t: [0xff800000], flags: overflow inexact}
  - name: "FP32: a step past the greatest"
    given: {a0: 0x5f800000, a1: 0x5f800000}
  - name: "FP32: minus a step past the greatest"
    given: {a0: 0xdf800000, a1: 0x5f800000}
    expect: {t: [0xff800000], flags: overflow inexact}
  - name: "FP32: out of range"
    given: {a0: 0xf88e695b, a1: 0xf91a6cfa}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, several at once)
  tags: [numeric-profile]
  run: &run4 |
    fmul.fs a0, a1, ->t
    fmul.fs a2, a3, ->t
    fmul.fs a4, a5, ->t
    fmul.fs a6, a7, ->t
    fmul.fs ra, s0, ->u
    fmul.fs s1, s2, ->u
    fmul.fs s3, s4, ->u
    fmul.fs s5, s6, ->u
  cases:
  - name: "FP32: minus zero and under half, and 6 more"
    given: {a0: 0x19f2623d, a1: 0x99d33c3c, a2: 0x1a000000, a3: 0x9a000000, a4: 0x1a15e4ad, a5: 0x9a2e3437, a6: 0x9fb5779f, a7: 0x2026620d, ra: 0x9fe4d16c, s0: 0x1fc00000, s1: 0x1f700000, s2: 0x9f55747e, s3: 0x1f3cdb50, s4: 0x9fe00000}
    run: fmul.fs a0, a1, ->t; fmul.fs a2, a3, ->t; fmul.fs a4, a5, ->t; fmul.fs a6, a7, ->t; fmul.fs ra, s0, ->u; fmul.fs s1, s2, ->u; fmul.fs s3, s4, ->u
    expect: {t: [0x8075f112, 0x80000001, 0x80000000, 0x80000000], u: [0x80294ffa, 0x801903a7, 0x8055ce88], flags: underflow inexact}
  - name: "FP32: an even subnormal exactly, and 7 more"
    given: {a0: 0x1f800000, a1: 0x20680000, a2: 0x9f800000, a3: 0x20680000, a4: 0x207ffffe, a5: 0x1f800000, a6: 0xa07ffffe, a7: 0x1f800000, ra: 0xa0000000, s0: 0xa0000000, s1: 0x20000000, s2: 0xa0000000, s3: 0x402aaaaa, s4: 0x3fc00000, s5: 0xc02aaaaa, s6: 0x3fc00000}
    expect: {t: [0x807fffff, 0x7fffff, 0x80740000, 0x740000], u: [0xc07fffff, 0x407fffff, 0x80800000, 0x800000]}
  - name: "FP32: even GRS 000, and 5 more"
    given: {a0: 0x3f000000, a1: 0x3f400000, a2: 0xbf000000, a3: 0x3f400000, a4: 0xbf000000, a5: 0xbf5cd243, a6: 0x3f000000, a7: 0xbf5cd243, ra: 0xdfffffff, s0: 0xdf000000, s1: 0x5fffffff, s2: 0xdf000000}
    run: &run5 fmul.fs a0, a1, ->t; fmul.fs a2, a3, ->t; fmul.fs a4, a5, ->t; fmul.fs a6, a7, ->t; fmul.fs ra, s0, ->u; fmul.fs s1, s2, ->u
    expect: {t: [0xbedcd243, 0x3edcd243, 0xbec00000, 0x3ec00000], u: [0xff7fffff, 0x7f7fffff]}
  - name: "FP32: minus the least normal and under half, and 7 more"
    given: {a0: 0xa0600000, a1: 0x1f924925, a2: 0xbf99773a, a3: 0x3fd5851d, a4: 0x3f042108, a5: 0xbf780000, a6: 0xbffa0d8f, a7: 0x3f830b53, ra: 0x3f154e0f, s0: 0xbf6ed744, s1: 0x3f4b895d, s2: 0xbf200000, s3: 0x3f65ca2d, s4: 0xbf7b9b01, s5: 0x3f400000, s6: 0xbf8f09f3}
    expect: {t: [0xc0000000, 0xbf000000, 0xbfffffff, 0x80800000], u: [0xbf568eec, 0xbf61d85c, 0xbefe6bb4, 0xbf0b4c1e], flags: inexact}
  - name: "FP32: minus even GRS 101, and 7 more"
    given: {a0: 0x3f6d0cf7, a1: 0xbfa2d909, a2: 0x3f1a8d87, a3: 0xbf200000, a4: 0xbef0fd3c, a5: 0x3f358113, a6: 0xbec2722c, a7: 0x3f3e7987, ra: 0xbebe840f, s0: 0x3f400000, s1: 0xbf135b65, s2: 0x3efd0c73, s3: 0xbf900000, s4: 0x3fe224fc, s5: 0xbfc93e51, s6: 0x401c2565}
    expect: {t: [0xbe90ad0b, 0xbeaadc8d, 0xbec130e9, 0xbf96cb2d], u: [0xc0757ebe, 0xbffe699c, 0xbe91a87d, 0xbe8ee30b], flags: inexact}
  - name: "FP32: minus odd GRS 110, and 1 more"
    given: {a0: 0xbf771b08, a1: 0x3f780000, a2: 0x3fc5665b, a3: 0xbf61c3a2}
    run: fmul.fs a0, a1, ->t; fmul.fs a2, a3, ->t
    expect: {t: [0xbfae15d0, 0xbf6f6230], flags: inexact}
  - name: "FP32: minus out of range"
    given: {a0: 0x788e695b, a1: 0xf91a6cfa}
    run: fmul.fs a0, a1, ->t
    expect: {t: [0xff800000], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, RDN)
  tags: [numeric-profile]
  given: {a1: 0x1fb60c9f, rounding: RDN}
  run: fmul.fs a0, a1, ->t
  expect: {t: [0x7fffff], flags: underflow inexact}
  cases:
  - name: "FP32, RDN: the greatest subnormal and under half"
    given: {a0: 0x2033fec4}
  - name: "FP32, RDN: minus the greatest subnormal and under half"
    given: {a0: 0xa033fec4}
    expect: {t: [0x80800000], flags: underflow inexact}
  - name: "FP32, RDN: the greatest subnormal and half"
    given: {a0: 0x9fd00000, a1: 0xa01d89d8}
  - name: "FP32, RDN: minus the greatest subnormal and half"
    given: {a0: 0x1fd00000, a1: 0xa01d89d8}
    expect: {t: [0x80800000], flags: underflow inexact}
  - name: "FP32, RDN: the greatest subnormal and over half"
    given: {a0: 0x200336a9, a1: 0x1ff9baf9}
  - name: "FP32, RDN: minus the greatest subnormal and over half"
    given: {a0: 0xa00336a9, a1: 0x1ff9baf9}
    expect: {t: [0x80800000], flags: inexact}
  - name: "FP32, RDN: the greatest subnormal and three quarters"
    given: {a0: 0x20042108, a1: 0x1ff80000}
  - name: "FP32, RDN: minus the greatest subnormal and three quarters"
    given: {a0: 0xa0042108, a1: 0x1ff80000}
    expect: {t: [0x80800000], flags: inexact}
  - name: "FP32, RDN: the greatest subnormal and nearly a step"
    given: {a0: 0x9fbc2c7b, a1: 0xa02e230e}
  - name: "FP32, RDN: minus the greatest subnormal and nearly a step"
    given: {a0: 0x1fbc2c7b, a1: 0xa02e230e}
    expect: {t: [0x80800000], flags: inexact}
  - name: "FP32, RDN: the greatest and under half"
    given: {a0: 0x5fe0928e, a1: 0x5f11e9ad}
    expect: {t: [0x7f7fffff], flags: inexact}
  - name: "FP32, RDN: minus the greatest and under half"
    given: {a0: 0xdfe0928e, a1: 0x5f11e9ad}
    expect: {t: [0xff800000], flags: overflow inexact}
  - name: "FP32, RDN: the greatest and half"
    given: {a0: 0xdf780000, a1: 0xdf842108}
    expect: {t: [0x7f7fffff], flags: inexact}
  - name: "FP32, RDN: minus the greatest and half"
    given: {a0: 0x5f780000, a1: 0xdf842108}
    expect: {t: [0xff800000], flags: overflow inexact}
  - name: "FP32, RDN: the greatest and over half"
    given: {a0: 0x5fe1eeea, a1: 0x5f1108b3}
    expect: {t: [0x7f7fffff], flags: inexact}
  - name: "FP32, RDN: minus the greatest and over half"
    given: {a0: 0xdfe1eeea, a1: 0x5f1108b3}
    expect: {t: [0xff800000], flags: overflow inexact}
  - name: "FP32, RDN: a step past the greatest"
    given: {a0: 0x5f800000, a1: 0x5f800000}
    expect: {t: [0x7f7fffff], flags: overflow inexact}
  - name: "FP32, RDN: minus a step past the greatest"
    given: {a0: 0xdf800000, a1: 0x5f800000}
    expect: {t: [0xff800000], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, RDN, several at once)
  tags: [numeric-profile]
  given: {a1: 0x3f400000, a3: 0x3f400000, rounding: RDN}
  run: *run4
  cases:
  - name: "FP32, RDN: zero and under half, and 7 more"
    given: {a0: 0x99f2623d, a1: 0x99d33c3c, a2: 0x19f2623d, a3: 0x99d33c3c, a4: 0x9a000000, a5: 0x9a000000, a6: 0x1a000000, a7: 0x9a000000, ra: 0x9a15e4ad, s0: 0x9a2e3437, s1: 0x1a15e4ad, s2: 0x9a2e3437, s3: 0x1fb5779f, s4: 0x2026620d, s5: 0x9fb5779f, s6: 0x2026620d}
    expect: {t: [0x80000001, 0, 0x80000001, 0], u: [0x8075f113, 0x75f112, 0x80000001, 0], flags: underflow inexact}
  - name: "FP32, RDN: an even subnormal and half, and 5 more"
    given: {a0: 0x1fe4d16c, a1: 0x1fc00000, a2: 0x9fe4d16c, a3: 0x1fc00000, a4: 0x9f700000, a5: 0x9f55747e, a6: 0x1f700000, a7: 0x9f55747e, ra: 0x9f3cdb50, s0: 0x9fe00000, s1: 0x1f3cdb50, s2: 0x9fe00000}
    run: *run5
    expect: {t: [0x801903a7, 0x1903a6, 0x8055ce89, 0x55ce88], u: [0x80294ffa, 0x294ff9], flags: underflow inexact}
  - name: "FP32, RDN: an even subnormal exactly, and 7 more"
    given: {a0: 0x1f800000, a1: 0x20680000, a2: 0x9f800000, a3: 0x20680000, a4: 0x207ffffe, a5: 0x1f800000, a6: 0xa07ffffe, a7: 0x1f800000, ra: 0xa0000000, s0: 0xa0000000, s1: 0x20000000, s2: 0xa0000000, s3: 0x402aaaaa, s4: 0x3fc00000, s5: 0xc02aaaaa, s6: 0x3fc00000}
    expect: {t: [0x807fffff, 0x7fffff, 0x80740000, 0x740000], u: [0xc07fffff, 0x407fffff, 0x80800000, 0x800000]}
  - name: "FP32, RDN: even GRS 000, and 5 more"
    given: {a0: 0x3f000000, a2: 0xbf000000, a4: 0xbf000000, a5: 0xbf5cd243, a6: 0x3f000000, a7: 0xbf5cd243, ra: 0xdfffffff, s0: 0xdf000000, s1: 0x5fffffff, s2: 0xdf000000}
    run: *run5
    expect: {t: [0xbedcd243, 0x3edcd243, 0xbec00000, 0x3ec00000], u: [0xff7fffff, 0x7f7fffff]}
  - name: "FP32, RDN: the least normal and under half, and 7 more"
    given: {a0: 0x20600000, a1: 0x1f924925, a2: 0xa0600000, a3: 0x1f924925, a4: 0x3f99773a, a5: 0x3fd5851d, a6: 0xbf99773a, a7: 0x3fd5851d, ra: 0xbf042108, s0: 0xbf780000, s1: 0x3f042108, s2: 0xbf780000, s3: 0x3ffa0d8f, s4: 0x3f830b53, s5: 0xbffa0d8f, s6: 0x3f830b53}
    expect: {t: [0xc0000000, 0x3fffffff, 0x80800001, 0x800000], u: [0xc0000000, 0x3fffffff, 0xbf000000, 0x3effffff], flags: inexact}
  - name: "FP32, RDN: even GRS 001, and 7 more"
    given: {a0: 0xbf154e0f, a1: 0xbf6ed744, a2: 0x3f154e0f, a3: 0xbf6ed744, a4: 0xbf4b895d, a5: 0xbf200000, a6: 0x3f4b895d, a7: 0xbf200000, ra: 0xbf65ca2d, s0: 0xbf7b9b01, s1: 0x3f65ca2d, s2: 0xbf7b9b01, s3: 0xbf400000, s4: 0xbf8f09f3, s5: 0x3f400000, s6: 0xbf8f09f3}
    expect: {t: [0xbefe6bb5, 0x3efe6bb4, 0xbf0b4c1f, 0x3f0b4c1e], u: [0xbf568eed, 0x3f568eec, 0xbf61d85d, 0x3f61d85c], flags: inexact}
  - name: "FP32, RDN: even GRS 101, and 7 more"
    given: {a0: 0xbf6d0cf7, a1: 0xbfa2d909, a2: 0x3f6d0cf7, a3: 0xbfa2d909, a4: 0xbf1a8d87, a5: 0xbf200000, a6: 0x3f1a8d87, a7: 0xbf200000, ra: 0x3ef0fd3c, s0: 0x3f358113, s1: 0xbef0fd3c, s2: 0x3f358113, s3: 0x3ec2722c, s4: 0x3f3e7987, s5: 0xbec2722c, s6: 0x3f3e7987}
    expect: {t: [0xbec130e9, 0x3ec130e8, 0xbf96cb2d, 0x3f96cb2c], u: [0xbe90ad0c, 0x3e90ad0b, 0xbeaadc8d, 0x3eaadc8c], flags: inexact}
  - name: "FP32, RDN: odd GRS 010, and 7 more"
    given: {a0: 0x3ebe840f, a2: 0xbebe840f, a4: 0x3f135b65, a5: 0x3efd0c73, a6: 0xbf135b65, a7: 0x3efd0c73, ra: 0x3f900000, s0: 0x3fe224fc, s1: 0xbf900000, s2: 0x3fe224fc, s3: 0x3fc93e51, s4: 0x401c2565, s5: 0xbfc93e51, s6: 0x401c2565}
    expect: {t: [0xbe91a87e, 0x3e91a87d, 0xbe8ee30c, 0x3e8ee30b], u: [0xc0757ebe, 0x40757ebd, 0xbffe699c, 0x3ffe699b], flags: inexact}
  - name: "FP32, RDN: odd GRS 110, and 3 more"
    given: {a0: 0x3f771b08, a1: 0x3f780000, a2: 0xbf771b08, a3: 0x3f780000, a4: 0xbfc5665b, a5: 0xbf61c3a2, a6: 0x3fc5665b, a7: 0xbf61c3a2}
    run: &run6 fmul.fs a0, a1, ->t; fmul.fs a2, a3, ->t; fmul.fs a4, a5, ->t; fmul.fs a6, a7, ->t
    expect: {t: [0xbfae15d0, 0x3fae15cf, 0xbf6f6230, 0x3f6f622f], flags: inexact}
  - name: "FP32, RDN: out of range, and 1 more"
    given: {a0: 0xf88e695b, a1: 0xf91a6cfa, a2: 0x788e695b, a3: 0xf91a6cfa}
    run: fmul.fs a0, a1, ->t; fmul.fs a2, a3, ->t
    expect: {t: [0xff800000, 0x7f7fffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, RUP)
  tags: [numeric-profile]
  given: {a1: 0x1fb60c9f, rounding: RUP}
  run: fmul.fs a0, a1, ->t
  expect: {t: [0x807fffff], flags: underflow inexact}
  cases:
  - name: "FP32, RUP: the greatest subnormal and under half"
    given: {a0: 0x2033fec4}
    expect: {t: [0x800000], flags: underflow inexact}
  - name: "FP32, RUP: minus the greatest subnormal and under half"
    given: {a0: 0xa033fec4}
  - name: "FP32, RUP: the greatest subnormal and half"
    given: {a0: 0x9fd00000, a1: 0xa01d89d8}
    expect: {t: [0x800000], flags: underflow inexact}
  - name: "FP32, RUP: minus the greatest subnormal and half"
    given: {a0: 0x1fd00000, a1: 0xa01d89d8}
  - name: "FP32, RUP: the greatest subnormal and over half"
    given: {a0: 0x200336a9, a1: 0x1ff9baf9}
    expect: {t: [0x800000], flags: inexact}
  - name: "FP32, RUP: minus the greatest subnormal and over half"
    given: {a0: 0xa00336a9, a1: 0x1ff9baf9}
  - name: "FP32, RUP: the greatest subnormal and three quarters"
    given: {a0: 0x20042108, a1: 0x1ff80000}
    expect: {t: [0x800000], flags: inexact}
  - name: "FP32, RUP: minus the greatest subnormal and three quarters"
    given: {a0: 0xa0042108, a1: 0x1ff80000}
  - name: "FP32, RUP: the greatest subnormal and nearly a step"
    given: {a0: 0x9fbc2c7b, a1: 0xa02e230e}
    expect: {t: [0x800000], flags: inexact}
  - name: "FP32, RUP: minus the greatest subnormal and nearly a step"
    given: {a0: 0x1fbc2c7b, a1: 0xa02e230e}
  - name: "FP32, RUP: the greatest and under half"
    given: {a0: 0x5fe0928e, a1: 0x5f11e9ad}
    expect: {t: [0x7f800000], flags: overflow inexact}
  - name: "FP32, RUP: minus the greatest and under half"
    given: {a0: 0xdfe0928e, a1: 0x5f11e9ad}
    expect: {t: [0xff7fffff], flags: inexact}
  - name: "FP32, RUP: the greatest and half"
    given: {a0: 0xdf780000, a1: 0xdf842108}
    expect: {t: [0x7f800000], flags: overflow inexact}
  - name: "FP32, RUP: minus the greatest and half"
    given: {a0: 0x5f780000, a1: 0xdf842108}
    expect: {t: [0xff7fffff], flags: inexact}
  - name: "FP32, RUP: the greatest and over half"
    given: {a0: 0x5fe1eeea, a1: 0x5f1108b3}
    expect: {t: [0x7f800000], flags: overflow inexact}
  - name: "FP32, RUP: minus the greatest and over half"
    given: {a0: 0xdfe1eeea, a1: 0x5f1108b3}
    expect: {t: [0xff7fffff], flags: inexact}
  - name: "FP32, RUP: a step past the greatest"
    given: {a0: 0x5f800000, a1: 0x5f800000}
    expect: {t: [0x7f800000], flags: overflow inexact}
  - name: "FP32, RUP: minus a step past the greatest"
    given: {a0: 0xdf800000, a1: 0x5f800000}
    expect: {t: [0xff7fffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, RUP, several at once)
  tags: [numeric-profile]
  given: {a1: 0x3f400000, a3: 0x3f400000, rounding: RUP}
  run: *run4
  cases:
  - name: "FP32, RUP: zero and under half, and 7 more"
    given: {a0: 0x99f2623d, a1: 0x99d33c3c, a2: 0x19f2623d, a3: 0x99d33c3c, a4: 0x9a000000, a5: 0x9a000000, a6: 0x1a000000, a7: 0x9a000000, ra: 0x9a15e4ad, s0: 0x9a2e3437, s1: 0x1a15e4ad, s2: 0x9a2e3437, s3: 0x1fb5779f, s4: 0x2026620d, s5: 0x9fb5779f, s6: 0x2026620d}
    expect: {t: [0x80000000, 1, 0x80000000, 1], u: [0x8075f112, 0x75f113, 0x80000000, 1], flags: underflow inexact}
  - name: "FP32, RUP: an even subnormal and half, and 5 more"
    given: {a0: 0x1fe4d16c, a1: 0x1fc00000, a2: 0x9fe4d16c, a3: 0x1fc00000, a4: 0x9f700000, a5: 0x9f55747e, a6: 0x1f700000, a7: 0x9f55747e, ra: 0x9f3cdb50, s0: 0x9fe00000, s1: 0x1f3cdb50, s2: 0x9fe00000}
    run: *run5
    expect: {t: [0x801903a6, 0x1903a7, 0x8055ce88, 0x55ce89], u: [0x80294ff9, 0x294ffa], flags: underflow inexact}
  - name: "FP32, RUP: an even subnormal exactly, and 7 more"
    given: {a0: 0x1f800000, a1: 0x20680000, a2: 0x9f800000, a3: 0x20680000, a4: 0x207ffffe, a5: 0x1f800000, a6: 0xa07ffffe, a7: 0x1f800000, ra: 0xa0000000, s0: 0xa0000000, s1: 0x20000000, s2: 0xa0000000, s3: 0x402aaaaa, s4: 0x3fc00000, s5: 0xc02aaaaa, s6: 0x3fc00000}
    expect: {t: [0x807fffff, 0x7fffff, 0x80740000, 0x740000], u: [0xc07fffff, 0x407fffff, 0x80800000, 0x800000]}
  - name: "FP32, RUP: even GRS 000, and 5 more"
    given: {a0: 0x3f000000, a2: 0xbf000000, a4: 0xbf000000, a5: 0xbf5cd243, a6: 0x3f000000, a7: 0xbf5cd243, ra: 0xdfffffff, s0: 0xdf000000, s1: 0x5fffffff, s2: 0xdf000000}
    run: *run5
    expect: {t: [0xbedcd243, 0x3edcd243, 0xbec00000, 0x3ec00000], u: [0xff7fffff, 0x7f7fffff]}
  - name: "FP32, RUP: the least normal and under half, and 7 more"
    given: {a0: 0x20600000, a1: 0x1f924925, a2: 0xa0600000, a3: 0x1f924925, a4: 0x3f99773a, a5: 0x3fd5851d, a6: 0xbf99773a, a7: 0x3fd5851d, ra: 0xbf042108, s0: 0xbf780000, s1: 0x3f042108, s2: 0xbf780000, s3: 0x3ffa0d8f, s4: 0x3f830b53, s5: 0xbffa0d8f, s6: 0x3f830b53}
    expect: {t: [0xbfffffff, 0x40000000, 0x80800000, 0x800001], u: [0xbfffffff, 0x40000000, 0xbeffffff, 0x3f000000], flags: inexact}
  - name: "FP32, RUP: even GRS 001, and 7 more"
    given: {a0: 0xbf154e0f, a1: 0xbf6ed744, a2: 0x3f154e0f, a3: 0xbf6ed744, a4: 0xbf4b895d, a5: 0xbf200000, a6: 0x3f4b895d, a7: 0xbf200000, ra: 0xbf65ca2d, s0: 0xbf7b9b01, s1: 0x3f65ca2d, s2: 0xbf7b9b01, s3: 0xbf400000, s4: 0xbf8f09f3, s5: 0x3f400000, s6: 0xbf8f09f3}
    expect: {t: [0xbefe6bb4, 0x3efe6bb5, 0xbf0b4c1e, 0x3f0b4c1f], u: [0xbf568eec, 0x3f568eed, 0xbf61d85c, 0x3f61d85d], flags: inexact}
  - name: "FP32, RUP: even GRS 101, and 7 more"
    given: {a0: 0xbf6d0cf7, a1: 0xbfa2d909, a2: 0x3f6d0cf7, a3: 0xbfa2d909, a4: 0xbf1a8d87, a5: 0xbf200000, a6: 0x3f1a8d87, a7: 0xbf200000, ra: 0x3ef0fd3c, s0: 0x3f358113, s1: 0xbef0fd3c, s2: 0x3f358113, s3: 0x3ec2722c, s4: 0x3f3e7987, s5: 0xbec2722c, s6: 0x3f3e7987}
    expect: {t: [0xbec130e8, 0x3ec130e9, 0xbf96cb2c, 0x3f96cb2d], u: [0xbe90ad0b, 0x3e90ad0c, 0xbeaadc8c, 0x3eaadc8d], flags: inexact}
  - name: "FP32, RUP: odd GRS 010, and 7 more"
    given: {a0: 0x3ebe840f, a2: 0xbebe840f, a4: 0x3f135b65, a5: 0x3efd0c73, a6: 0xbf135b65, a7: 0x3efd0c73, ra: 0x3f900000, s0: 0x3fe224fc, s1: 0xbf900000, s2: 0x3fe224fc, s3: 0x3fc93e51, s4: 0x401c2565, s5: 0xbfc93e51, s6: 0x401c2565}
    expect: {t: [0xbe91a87d, 0x3e91a87e, 0xbe8ee30b, 0x3e8ee30c], u: [0xc0757ebd, 0x40757ebe, 0xbffe699b, 0x3ffe699c], flags: inexact}
  - name: "FP32, RUP: odd GRS 110, and 3 more"
    given: {a0: 0x3f771b08, a1: 0x3f780000, a2: 0xbf771b08, a3: 0x3f780000, a4: 0xbfc5665b, a5: 0xbf61c3a2, a6: 0x3fc5665b, a7: 0xbf61c3a2}
    run: *run6
    expect: {t: [0xbfae15cf, 0x3fae15d0, 0xbf6f622f, 0x3f6f6230], flags: inexact}
  - name: "FP32, RUP: out of range, and 1 more"
    given: {a0: 0xf88e695b, a1: 0xf91a6cfa, a2: 0x788e695b, a3: 0xf91a6cfa}
    run: fmul.fs a0, a1, ->t; fmul.fs a2, a3, ->t
    expect: {t: [0xff7fffff, 0x7f800000], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, RTZ)
  tags: [numeric-profile]
  given: {a1: 0x1fb60c9f, rounding: RTZ}
  run: fmul.fs a0, a1, ->t
  expect: {t: [0x7fffff], flags: underflow inexact}
  cases:
  - name: "FP32, RTZ: the greatest subnormal and under half"
    given: {a0: 0x2033fec4}
  - name: "FP32, RTZ: minus the greatest subnormal and under half"
    given: {a0: 0xa033fec4}
    expect: {t: [0x807fffff], flags: underflow inexact}
  - name: "FP32, RTZ: the greatest subnormal and half"
    given: {a0: 0x9fd00000, a1: 0xa01d89d8}
  - name: "FP32, RTZ: minus the greatest subnormal and half"
    given: {a0: 0x1fd00000, a1: 0xa01d89d8}
    expect: {t: [0x807fffff], flags: underflow inexact}
  - name: "FP32, RTZ: the greatest subnormal and over half"
    given: {a0: 0x200336a9, a1: 0x1ff9baf9}
  - name: "FP32, RTZ: minus the greatest subnormal and over half"
    given: {a0: 0xa00336a9, a1: 0x1ff9baf9}
    expect: {t: [0x807fffff], flags: underflow inexact}
  - name: "FP32, RTZ: the greatest subnormal and three quarters"
    given: {a0: 0x20042108, a1: 0x1ff80000}
  - name: "FP32, RTZ: minus the greatest subnormal and three quarters"
    given: {a0: 0xa0042108, a1: 0x1ff80000}
    expect: {t: [0x807fffff], flags: underflow inexact}
  - name: "FP32, RTZ: the greatest subnormal and nearly a step"
    given: {a0: 0x9fbc2c7b, a1: 0xa02e230e}
  - name: "FP32, RTZ: minus the greatest subnormal and nearly a step"
    given: {a0: 0x1fbc2c7b, a1: 0xa02e230e}
    expect: {t: [0x807fffff], flags: underflow inexact}
  - name: "FP32, RTZ: the greatest and under half"
    given: {a0: 0x5fe0928e, a1: 0x5f11e9ad}
    expect: {t: [0x7f7fffff], flags: inexact}
  - name: "FP32, RTZ: minus the greatest and under half"
    given: {a0: 0xdfe0928e, a1: 0x5f11e9ad}
    expect: {t: [0xff7fffff], flags: inexact}
  - name: "FP32, RTZ: the greatest and half"
    given: {a0: 0xdf780000, a1: 0xdf842108}
    expect: {t: [0x7f7fffff], flags: inexact}
  - name: "FP32, RTZ: minus the greatest and half"
    given: {a0: 0x5f780000, a1: 0xdf842108}
    expect: {t: [0xff7fffff], flags: inexact}
  - name: "FP32, RTZ: the greatest and over half"
    given: {a0: 0x5fe1eeea, a1: 0x5f1108b3}
    expect: {t: [0x7f7fffff], flags: inexact}
  - name: "FP32, RTZ: minus the greatest and over half"
    given: {a0: 0xdfe1eeea, a1: 0x5f1108b3}
    expect: {t: [0xff7fffff], flags: inexact}
  - name: "FP32, RTZ: a step past the greatest"
    given: {a0: 0x5f800000, a1: 0x5f800000}
    expect: {t: [0x7f7fffff], flags: overflow inexact}
  - name: "FP32, RTZ: minus a step past the greatest"
    given: {a0: 0xdf800000, a1: 0x5f800000}
    expect: {t: [0xff7fffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, RTZ, several at once)
  tags: [numeric-profile]
  given: {a1: 0x3f400000, a3: 0x3f400000, rounding: RTZ}
  run: *run4
  cases:
  - name: "FP32, RTZ: zero and under half, and 7 more"
    given: {a0: 0x99f2623d, a1: 0x99d33c3c, a2: 0x19f2623d, a3: 0x99d33c3c, a4: 0x9a000000, a5: 0x9a000000, a6: 0x1a000000, a7: 0x9a000000, ra: 0x9a15e4ad, s0: 0x9a2e3437, s1: 0x1a15e4ad, s2: 0x9a2e3437, s3: 0x1fb5779f, s4: 0x2026620d, s5: 0x9fb5779f, s6: 0x2026620d}
    expect: {t: [0x80000000, 0, 0x80000000, 0], u: [0x8075f112, 0x75f112, 0x80000000, 0], flags: underflow inexact}
  - name: "FP32, RTZ: an even subnormal and half, and 5 more"
    given: {a0: 0x1fe4d16c, a1: 0x1fc00000, a2: 0x9fe4d16c, a3: 0x1fc00000, a4: 0x9f700000, a5: 0x9f55747e, a6: 0x1f700000, a7: 0x9f55747e, ra: 0x9f3cdb50, s0: 0x9fe00000, s1: 0x1f3cdb50, s2: 0x9fe00000}
    run: *run5
    expect: {t: [0x801903a6, 0x1903a6, 0x8055ce88, 0x55ce88], u: [0x80294ff9, 0x294ff9], flags: underflow inexact}
  - name: "FP32, RTZ: an even subnormal exactly, and 7 more"
    given: {a0: 0x1f800000, a1: 0x20680000, a2: 0x9f800000, a3: 0x20680000, a4: 0x207ffffe, a5: 0x1f800000, a6: 0xa07ffffe, a7: 0x1f800000, ra: 0xa0000000, s0: 0xa0000000, s1: 0x20000000, s2: 0xa0000000, s3: 0x402aaaaa, s4: 0x3fc00000, s5: 0xc02aaaaa, s6: 0x3fc00000}
    expect: {t: [0x807fffff, 0x7fffff, 0x80740000, 0x740000], u: [0xc07fffff, 0x407fffff, 0x80800000, 0x800000]}
  - name: "FP32, RTZ: even GRS 000, and 5 more"
    given: {a0: 0x3f000000, a2: 0xbf000000, a4: 0xbf000000, a5: 0xbf5cd243, a6: 0x3f000000, a7: 0xbf5cd243, ra: 0xdfffffff, s0: 0xdf000000, s1: 0x5fffffff, s2: 0xdf000000}
    run: *run5
    expect: {t: [0xbedcd243, 0x3edcd243, 0xbec00000, 0x3ec00000], u: [0xff7fffff, 0x7f7fffff]}
  - name: "FP32, RTZ: the least normal and under half, and 7 more"
    given: {a0: 0x20600000, a1: 0x1f924925, a2: 0xa0600000, a3: 0x1f924925, a4: 0x3f99773a, a5: 0x3fd5851d, a6: 0xbf99773a, a7: 0x3fd5851d, ra: 0xbf042108, s0: 0xbf780000, s1: 0x3f042108, s2: 0xbf780000, s3: 0x3ffa0d8f, s4: 0x3f830b53, s5: 0xbffa0d8f, s6: 0x3f830b53}
    expect: {t: [0xbfffffff, 0x3fffffff, 0x80800000, 0x800000], u: [0xbfffffff, 0x3fffffff, 0xbeffffff, 0x3effffff], flags: inexact}
  - name: "FP32, RTZ: even GRS 001, and 7 more"
    given: {a0: 0xbf154e0f, a1: 0xbf6ed744, a2: 0x3f154e0f, a3: 0xbf6ed744, a4: 0xbf4b895d, a5: 0xbf200000, a6: 0x3f4b895d, a7: 0xbf200000, ra: 0xbf65ca2d, s0: 0xbf7b9b01, s1: 0x3f65ca2d, s2: 0xbf7b9b01, s3: 0xbf400000, s4: 0xbf8f09f3, s5: 0x3f400000, s6: 0xbf8f09f3}
    expect: {t: [0xbefe6bb4, 0x3efe6bb4, 0xbf0b4c1e, 0x3f0b4c1e], u: [0xbf568eec, 0x3f568eec, 0xbf61d85c, 0x3f61d85c], flags: inexact}
  - name: "FP32, RTZ: even GRS 101, and 7 more"
    given: {a0: 0xbf6d0cf7, a1: 0xbfa2d909, a2: 0x3f6d0cf7, a3: 0xbfa2d909, a4: 0xbf1a8d87, a5: 0xbf200000, a6: 0x3f1a8d87, a7: 0xbf200000, ra: 0x3ef0fd3c, s0: 0x3f358113, s1: 0xbef0fd3c, s2: 0x3f358113, s3: 0x3ec2722c, s4: 0x3f3e7987, s5: 0xbec2722c, s6: 0x3f3e7987}
    expect: {t: [0xbec130e8, 0x3ec130e8, 0xbf96cb2c, 0x3f96cb2c], u: [0xbe90ad0b, 0x3e90ad0b, 0xbeaadc8c, 0x3eaadc8c], flags: inexact}
  - name: "FP32, RTZ: odd GRS 010, and 7 more"
    given: {a0: 0x3ebe840f, a2: 0xbebe840f, a4: 0x3f135b65, a5: 0x3efd0c73, a6: 0xbf135b65, a7: 0x3efd0c73, ra: 0x3f900000, s0: 0x3fe224fc, s1: 0xbf900000, s2: 0x3fe224fc, s3: 0x3fc93e51, s4: 0x401c2565, s5: 0xbfc93e51, s6: 0x401c2565}
    expect: {t: [0xbe91a87d, 0x3e91a87d, 0xbe8ee30b, 0x3e8ee30b], u: [0xc0757ebd, 0x40757ebd, 0xbffe699b, 0x3ffe699b], flags: inexact}
  - name: "FP32, RTZ: odd GRS 110, and 3 more"
    given: {a0: 0x3f771b08, a1: 0x3f780000, a2: 0xbf771b08, a3: 0x3f780000, a4: 0xbfc5665b, a5: 0xbf61c3a2, a6: 0x3fc5665b, a7: 0xbf61c3a2}
    run: *run6
    expect: {t: [0xbfae15cf, 0x3fae15cf, 0xbf6f622f, 0x3f6f622f], flags: inexact}
  - name: "FP32, RTZ: out of range, and 1 more"
    given: {a0: 0xf88e695b, a1: 0xf91a6cfa, a2: 0x788e695b, a3: 0xf91a6cfa}
    run: fmul.fs a0, a1, ->t; fmul.fs a2, a3, ->t
    expect: {t: [0xff7fffff, 0x7f7fffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, rounding code 4, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32, rounding code 4: even GRS 011, and 7 more"
    given: {a0: 0xbf65ca2d, a1: 0xbf7b9b01, a2: 0x3f65ca2d, a3: 0xbf7b9b01, a4: 0xbf400000, a5: 0xbf8f09f3, a6: 0x3f400000, a7: 0xbf8f09f3, ra: 0x3f900000, s0: 0x3fe224fc, s1: 0xbf900000, s2: 0x3fe224fc, s3: 0x3fc93e51, s4: 0x401c2565, s5: 0xbfc93e51, s6: 0x401c2565, core_state: 0x8000000000}
    run: *run4
    expect: {t: [0xbf568eec, 0x3f568eec, 0xbf61d85c, 0x3f61d85c], u: [0xc0757ebe, 0x40757ebe, 0xbffe699c, 0x3ffe699c], core_state: 0x9000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, rounding code 5, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32, rounding code 5: even GRS 011, and 7 more"
    given: {a0: 0xbf65ca2d, a1: 0xbf7b9b01, a2: 0x3f65ca2d, a3: 0xbf7b9b01, a4: 0xbf400000, a5: 0xbf8f09f3, a6: 0x3f400000, a7: 0xbf8f09f3, ra: 0x3f900000, s0: 0x3fe224fc, s1: 0xbf900000, s2: 0x3fe224fc, s3: 0x3fc93e51, s4: 0x401c2565, s5: 0xbfc93e51, s6: 0x401c2565, core_state: 0xa000000000}
    run: *run4
    expect: {t: [0xbf568eec, 0x3f568eec, 0xbf61d85c, 0x3f61d85c], u: [0xc0757ebe, 0x40757ebe, 0xbffe699c, 0x3ffe699c], core_state: 0xb000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, rounding code 6, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32, rounding code 6: even GRS 011, and 7 more"
    given: {a0: 0xbf65ca2d, a1: 0xbf7b9b01, a2: 0x3f65ca2d, a3: 0xbf7b9b01, a4: 0xbf400000, a5: 0xbf8f09f3, a6: 0x3f400000, a7: 0xbf8f09f3, ra: 0x3f900000, s0: 0x3fe224fc, s1: 0xbf900000, s2: 0x3fe224fc, s3: 0x3fc93e51, s4: 0x401c2565, s5: 0xbfc93e51, s6: 0x401c2565, core_state: 0xc000000000}
    run: *run4
    expect: {t: [0xbf568eec, 0x3f568eec, 0xbf61d85c, 0x3f61d85c], u: [0xc0757ebe, 0x40757ebe, 0xbffe699c, 0x3ffe699c], core_state: 0xd000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, rounding code 7, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32, rounding code 7: even GRS 011, and 7 more"
    given: {a0: 0xbf65ca2d, a1: 0xbf7b9b01, a2: 0x3f65ca2d, a3: 0xbf7b9b01, a4: 0xbf400000, a5: 0xbf8f09f3, a6: 0x3f400000, a7: 0xbf8f09f3, ra: 0x3f900000, s0: 0x3fe224fc, s1: 0xbf900000, s2: 0x3fe224fc, s3: 0x3fc93e51, s4: 0x401c2565, s5: 0xbfc93e51, s6: 0x401c2565, core_state: 0xe000000000}
    run: *run4
    expect: {t: [0xbf568eec, 0x3f568eec, 0xbf61d85c, 0x3f61d85c], u: [0xc0757ebe, 0x40757ebe, 0xbffe699c, 0x3ffe699c], core_state: 0xf000000000}
