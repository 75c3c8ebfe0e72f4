id: PTO-AVS-FSU-FADD-ROUND-001
summary: "FADD: rounding"
instruction: FADD
origin: avs fill, with the model's results
given: {a0: 0x3cbae00000000000, a1: 0x7feffffffffffffc}
run: fadd.fd a0, a1, ->t
expect: {t: [0x7ff0000000000000], flags: overflow inexact}
cases:
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64)
  tags: [numeric-profile]
  cases:
  - name: "FP64: all ones and under half"
    given: {a0: 0x400ffffffffffffb, a1: 0x3ce0d00000000000}
    expect: {t: [0x400fffffffffffff], flags: inexact}
  - name: "FP64: all ones and half"
    given: {a0: 0x3f81352513964a40, a1: 0x3fffdd95b5d8d36b}
    expect: {t: [0x4000000000000000], flags: inexact}
  - name: "FP64: all ones and over half"
    given: {a0: 0x3feffb529b6d666d, a1: 0x3f42b5924a664b00}
    expect: {t: [0x3ff0000000000000], flags: inexact}
  - name: "FP64: even GRS 001"
    given: {a0: 0x3ff8786212d64039, a1: 0x3cc9200000000000}
    expect: {t: [0x3ff8786212d6403c], flags: inexact}
  - name: "FP64: even GRS 010"
    given: {a0: 0x3cca000000000000, a1: 0x3ff9036201908299}
    expect: {t: [0x3ff903620190829c], flags: inexact}
  - name: "FP64: even GRS 011"
    given: {a1: 0x3fed60b8e1f6a9e3}
    expect: {t: [0x3fed60b8e1f6a9e6], flags: inexact}
  - name: "FP64: even GRS 100"
    given: {a0: 0x3cb4000000000000, a1: 0x3fe277b51a96d12c}
    expect: {t: [0x3fe277b51a96d12e], flags: inexact}
  - name: "FP64: even GRS 101"
    given: {a0: 0x3cddc00000000000, a1: 0x400e953b2a31e777}
    expect: {t: [0x400e953b2a31e77b], flags: inexact}
  - name: "FP64: even GRS 110"
    given: {a0: 0x3fd81cdb94d2d9e0, a1: 0x3ca6000000000000}
    expect: {t: [0x3fd81cdb94d2d9e3], flags: inexact}
  - name: "FP64: even GRS 111"
    given: {a0: 0x3cd6e00000000000, a1: 0x4008ea3b8f3d8eb2}
    expect: {t: [0x4008ea3b8f3d8eb5], flags: inexact}
  - name: "FP64: odd GRS 001"
    given: {a0: 0x3fe83a9026da9771, a1: 0x3fba4271ece49a71}
    expect: {t: [0x3feb82de64772abf], flags: inexact}
  - name: "FP64: odd GRS 010"
    given: {a0: 0x3cda000000000000, a1: 0x4006d97b8ec44dd6}
    expect: {t: [0x4006d97b8ec44dd9], flags: inexact}
  - name: "FP64: odd GRS 011"
    given: {a0: 0x3cdbe00000000000, a1: 0x400fa6f189748518}
    expect: {t: [0x400fa6f18974851b], flags: inexact}
  - name: "FP64: odd GRS 100"
    given: {a0: 0x4000000000000000, a1: 0x3fe7a0b0822f5b5e}
    expect: {t: [0x4005e82c208bd6d8], flags: inexact}
  - name: "FP64: odd GRS 101"
    given: {a0: 0x3cd4c00000000000, a1: 0x40066bd9e91f4407}
    expect: {t: [0x40066bd9e91f440a], flags: inexact}
  - name: "FP64: odd GRS 110"
    given: {a0: 0x400c58cf1813e33a, a1: 0x3cde000000000000}
    expect: {t: [0x400c58cf1813e33e], flags: inexact}
  - name: "FP64: odd GRS 111"
    given: {a0: 0x3fd649636d08a39d, a1: 0x3f99331cd9b9fa0d}
    expect: {t: [0x3fd7dc953aa4433e], flags: inexact}
  - name: "FP64: the greatest and under half"
    given: {a0: 0x7feffffffffffffb, a1: 0x7cc1000000000000}
    expect: {t: [0x7fefffffffffffff], flags: inexact}
  - name: "FP64: minus the greatest and under half"
    given: {a0: 0xffeffffffffffffb, a1: 0xfcc1000000000000}
    expect: {t: [0xffefffffffffffff], flags: inexact}
  - name: "FP64: the greatest and half"
    given: {a0: 0x7fdae421597ec5f1, a1: 0x7fe28def53409d07}
  - name: "FP64: minus the greatest and half"
    given: {a0: 0xffdae421597ec5f1, a1: 0xffe28def53409d07}
    expect: {t: [0xfff0000000000000], flags: overflow inexact}
  - name: "FP64: the greatest and over half"
    given: {a0: 0x7cbe800000000000}
  - name: "FP64: minus the greatest and over half"
    given: {a0: 0xfcbe800000000000, a1: 0xffeffffffffffffc}
    expect: {t: [0xfff0000000000000], flags: overflow inexact}
  - name: "FP64: a step past the greatest"
    given: {a0: 0x7cc0000000000000}
  - name: "FP64: minus a step past the greatest"
    given: {a0: 0xfcc0000000000000, a1: 0xffeffffffffffffc}
    expect: {t: [0xfff0000000000000], flags: overflow inexact}
  - name: "FP64: out of range"
    given: {a0: 0x7fefffffffffffff, a1: 0x7fefffffffffffff}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, several at once)
  tags: [numeric-profile]
  run: &run1 |
    fadd.fd a0, a1, ->t
    fadd.fd a2, a3, ->t
    fadd.fd a4, a5, ->t
    fadd.fd a6, a7, ->t
    fadd.fd ra, s0, ->u
    fadd.fd s1, s2, ->u
    fadd.fd s3, s4, ->u
    fadd.fd s5, s6, ->u
  cases:
  - name: "FP64: 1.5 -1.5, and 7 more"
    given: {a0: 0x3ff8000000000000, a1: 0xbff8000000000000, a2: 0xbff8000000000000, a3: 0x3ff8000000000000, a7: 0x8000000000000000, ra: 0x8000000000000000, s1: 0x8000000000000000, s2: 0x8000000000000000, s3: 0x1e09273d1dd3f, s4: 0x2c7718e86b74b, s5: 0x8001e09273d1dd3f, s6: 0x8002c7718e86b74b}
    expect: {t: [0, 0, 0, 0], u: [0x8004a8040258948a, 0x4a8040258948a, 0x8000000000000000, 0]}
  - name: "FP64: the greatest subnormal exactly, and 7 more"
    given: {a0: 0x5b613bc750e2b, a1: 0xa49ec438af1d4, a2: 0x8005b613bc750e2b, a3: 0x800a49ec438af1d4, a4: 0x11482a584190a7, a5: 0x8001482a584190a7, a6: 0x8011482a584190a7, a7: 0x1482a584190a7, ra: 0x3fd7000000000000, s0: 0x3fc1fffffffffffe, s1: 0xbfd7000000000000, s2: 0xbfc1fffffffffffe, s3: 0x3fe3d6076e9a4ffe, s4: 0x3cb0000000000000, s5: 0xbfe3d6076e9a4ffe, s6: 0xbcb0000000000000}
    expect: {t: [0x8010000000000000, 0x10000000000000, 0x800fffffffffffff, 0xfffffffffffff], u: [0xbfe3d6076e9a5000, 0x3fe3d6076e9a5000, 0xbfdfffffffffffff, 0x3fdfffffffffffff]}
  - name: "FP64: odd GRS 000, and 3 more"
    given: {a0: 0x3fcf3729ed241140, a1: 0x40078db461697bb9, a2: 0xbfcf3729ed241140, a3: 0xc0078db461697bb9, a4: 0x7cc0000000000000, a5: 0x7feffffffffffffb, a6: 0xfcc0000000000000, a7: 0xffeffffffffffffb}
    run: &run2 fadd.fd a0, a1, ->t; fadd.fd a2, a3, ->t; fadd.fd a4, a5, ->t; fadd.fd a6, a7, ->t
    expect: {t: [0xffefffffffffffff, 0x7fefffffffffffff, 0xc0098127003bbccd, 0x40098127003bbccd]}
  - name: "FP64: minus all ones and under half, and 7 more"
    given: {a0: 0xc00ffffffffffffb, a1: 0xbce0d00000000000, a2: 0xbf81352513964a40, a3: 0xbfffdd95b5d8d36b, a4: 0xbfeffb529b6d666d, a5: 0xbf42b5924a664b00, a6: 0xbff8786212d64039, a7: 0xbcc9200000000000, ra: 0xbcca000000000000, s0: 0xbff9036201908299, s1: 0xbcbae00000000000, s2: 0xbfed60b8e1f6a9e3, s3: 0xbcb4000000000000, s4: 0xbfe277b51a96d12c, s5: 0xbcddc00000000000, s6: 0xc00e953b2a31e777}
    expect: {t: [0xbff8786212d6403c, 0xbff0000000000000, 0xc000000000000000, 0xc00fffffffffffff], u: [0xc00e953b2a31e77b, 0xbfe277b51a96d12e, 0xbfed60b8e1f6a9e6, 0xbff903620190829c], flags: inexact}
  - name: "FP64: minus even GRS 110, and 7 more"
    given: {a0: 0xbfd81cdb94d2d9e0, a1: 0xbca6000000000000, a2: 0xbcd6e00000000000, a3: 0xc008ea3b8f3d8eb2, a4: 0xbfe83a9026da9771, a5: 0xbfba4271ece49a71, a6: 0xbcda000000000000, a7: 0xc006d97b8ec44dd6, ra: 0xbcdbe00000000000, s0: 0xc00fa6f189748518, s1: 0xc000000000000000, s2: 0xbfe7a0b0822f5b5e, s3: 0xbcd4c00000000000, s4: 0xc0066bd9e91f4407, s5: 0xc00c58cf1813e33a, s6: 0xbcde000000000000}
    expect: {t: [0xc006d97b8ec44dd9, 0xbfeb82de64772abf, 0xc008ea3b8f3d8eb5, 0xbfd81cdb94d2d9e3], u: [0xc00c58cf1813e33e, 0xc0066bd9e91f440a, 0xc005e82c208bd6d8, 0xc00fa6f18974851b], flags: inexact}
  - name: "FP64: minus odd GRS 111"
    given: {a0: 0xbfd649636d08a39d, a1: 0xbf99331cd9b9fa0d}
    run: fadd.fd a0, a1, ->t
    expect: {t: [0xbfd7dc953aa4433e], flags: inexact}
  - name: "FP64: minus out of range"
    given: {a0: 0xffefffffffffffff, a1: 0xffefffffffffffff}
    run: fadd.fd a0, a1, ->t
    expect: {t: [0xfff0000000000000], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, RDN)
  tags: [numeric-profile]
  given: {rounding: RDN}
  expect: {t: [0xfff0000000000000], flags: overflow inexact}
  cases:
  - name: "FP64, RDN: the greatest and under half"
    given: {a0: 0x7feffffffffffffb, a1: 0x7cc1000000000000}
    expect: {t: [0x7fefffffffffffff], flags: inexact}
  - name: "FP64, RDN: minus the greatest and under half"
    given: {a0: 0xffeffffffffffffb, a1: 0xfcc1000000000000}
  - name: "FP64, RDN: the greatest and half"
    given: {a0: 0x7fdae421597ec5f1, a1: 0x7fe28def53409d07}
    expect: {t: [0x7fefffffffffffff], flags: inexact}
  - name: "FP64, RDN: minus the greatest and half"
    given: {a0: 0xffdae421597ec5f1, a1: 0xffe28def53409d07}
  - name: "FP64, RDN: the greatest and over half"
    given: {a0: 0x7cbe800000000000}
    expect: {t: [0x7fefffffffffffff], flags: inexact}
  - name: "FP64, RDN: minus the greatest and over half"
    given: {a0: 0xfcbe800000000000, a1: 0xffeffffffffffffc}
  - name: "FP64, RDN: a step past the greatest"
    given: {a0: 0x7cc0000000000000}
    expect: {t: [0x7fefffffffffffff], flags: overflow inexact}
  - name: "FP64, RDN: minus a step past the greatest"
    given: {a0: 0xfcc0000000000000, a1: 0xffeffffffffffffc}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, RDN, several at once)
  tags: [numeric-profile]
  given: {rounding: RDN}
  run: *run1
  cases:
  - name: "FP64, RDN: 1.5 -1.5, and 7 more"
    given: {a0: 0x3ff8000000000000, a1: 0xbff8000000000000, a2: 0xbff8000000000000, a3: 0x3ff8000000000000, a7: 0x8000000000000000, ra: 0x8000000000000000, s1: 0x8000000000000000, s2: 0x8000000000000000, s3: 0x1e09273d1dd3f, s4: 0x2c7718e86b74b, s5: 0x8001e09273d1dd3f, s6: 0x8002c7718e86b74b}
    expect: {t: [0x8000000000000000, 0, 0x8000000000000000, 0x8000000000000000], u: [0x8004a8040258948a, 0x4a8040258948a, 0x8000000000000000, 0x8000000000000000]}
  - name: "FP64, RDN: the greatest subnormal exactly, and 7 more"
    given: {a0: 0x5b613bc750e2b, a1: 0xa49ec438af1d4, a2: 0x8005b613bc750e2b, a3: 0x800a49ec438af1d4, a4: 0x11482a584190a7, a5: 0x8001482a584190a7, a6: 0x8011482a584190a7, a7: 0x1482a584190a7, ra: 0x3fd7000000000000, s0: 0x3fc1fffffffffffe, s1: 0xbfd7000000000000, s2: 0xbfc1fffffffffffe, s3: 0x3fe3d6076e9a4ffe, s4: 0x3cb0000000000000, s5: 0xbfe3d6076e9a4ffe, s6: 0xbcb0000000000000}
    expect: {t: [0x8010000000000000, 0x10000000000000, 0x800fffffffffffff, 0xfffffffffffff], u: [0xbfe3d6076e9a5000, 0x3fe3d6076e9a5000, 0xbfdfffffffffffff, 0x3fdfffffffffffff]}
  - name: "FP64, RDN: odd GRS 000, and 3 more"
    given: {a0: 0x3fcf3729ed241140, a1: 0x40078db461697bb9, a2: 0xbfcf3729ed241140, a3: 0xc0078db461697bb9, a4: 0x7cc0000000000000, a5: 0x7feffffffffffffb, a6: 0xfcc0000000000000, a7: 0xffeffffffffffffb}
    run: *run2
    expect: {t: [0xffefffffffffffff, 0x7fefffffffffffff, 0xc0098127003bbccd, 0x40098127003bbccd]}
  - name: "FP64, RDN: all ones and under half, and 7 more"
    given: {a0: 0x400ffffffffffffb, a1: 0x3ce0d00000000000, a2: 0xc00ffffffffffffb, a3: 0xbce0d00000000000, a4: 0x3f81352513964a40, a5: 0x3fffdd95b5d8d36b, a6: 0xbf81352513964a40, a7: 0xbfffdd95b5d8d36b, ra: 0x3feffb529b6d666d, s0: 0x3f42b5924a664b00, s1: 0xbfeffb529b6d666d, s2: 0xbf42b5924a664b00, s3: 0x3ff8786212d64039, s4: 0x3cc9200000000000, s5: 0xbff8786212d64039, s6: 0xbcc9200000000000}
    expect: {t: [0xc000000000000000, 0x3fffffffffffffff, 0xc010000000000000, 0x400fffffffffffff], u: [0xbff8786212d6403d, 0x3ff8786212d6403c, 0xbff0000000000000, 0x3fefffffffffffff], flags: inexact}
  - name: "FP64, RDN: even GRS 010, and 7 more"
    given: {a0: 0x3cca000000000000, a1: 0x3ff9036201908299, a2: 0xbcca000000000000, a3: 0xbff9036201908299, a4: 0x3cbae00000000000, a5: 0x3fed60b8e1f6a9e3, a6: 0xbcbae00000000000, a7: 0xbfed60b8e1f6a9e3, ra: 0x3cb4000000000000, s0: 0x3fe277b51a96d12c, s1: 0xbcb4000000000000, s2: 0xbfe277b51a96d12c, s3: 0x3cddc00000000000, s4: 0x400e953b2a31e777, s5: 0xbcddc00000000000, s6: 0xc00e953b2a31e777}
    expect: {t: [0xbfed60b8e1f6a9e7, 0x3fed60b8e1f6a9e6, 0xbff903620190829d, 0x3ff903620190829c], u: [0xc00e953b2a31e77b, 0x400e953b2a31e77a, 0xbfe277b51a96d12f, 0x3fe277b51a96d12e], flags: inexact}
  - name: "FP64, RDN: even GRS 110, and 7 more"
    given: {a0: 0x3fd81cdb94d2d9e0, a1: 0x3ca6000000000000, a2: 0xbfd81cdb94d2d9e0, a3: 0xbca6000000000000, a4: 0x3cd6e00000000000, a5: 0x4008ea3b8f3d8eb2, a6: 0xbcd6e00000000000, a7: 0xc008ea3b8f3d8eb2, ra: 0x3fe83a9026da9771, s0: 0x3fba4271ece49a71, s1: 0xbfe83a9026da9771, s2: 0xbfba4271ece49a71, s3: 0x3cda000000000000, s4: 0x4006d97b8ec44dd6, s5: 0xbcda000000000000, s6: 0xc006d97b8ec44dd6}
    expect: {t: [0xc008ea3b8f3d8eb5, 0x4008ea3b8f3d8eb4, 0xbfd81cdb94d2d9e3, 0x3fd81cdb94d2d9e2], u: [0xc006d97b8ec44dda, 0x4006d97b8ec44dd9, 0xbfeb82de64772ac0, 0x3feb82de64772abf], flags: inexact}
  - name: "FP64, RDN: odd GRS 011, and 7 more"
    given: {a0: 0x3cdbe00000000000, a1: 0x400fa6f189748518, a2: 0xbcdbe00000000000, a3: 0xc00fa6f189748518, a4: 0x4000000000000000, a5: 0x3fe7a0b0822f5b5e, a6: 0xc000000000000000, a7: 0xbfe7a0b0822f5b5e, ra: 0x3cd4c00000000000, s0: 0x40066bd9e91f4407, s1: 0xbcd4c00000000000, s2: 0xc0066bd9e91f4407, s3: 0x400c58cf1813e33a, s4: 0x3cde000000000000, s5: 0xc00c58cf1813e33a, s6: 0xbcde000000000000}
    expect: {t: [0xc005e82c208bd6d8, 0x4005e82c208bd6d7, 0xc00fa6f18974851c, 0x400fa6f18974851b], u: [0xc00c58cf1813e33e, 0x400c58cf1813e33d, 0xc0066bd9e91f440a, 0x40066bd9e91f4409], flags: inexact}
  - name: "FP64, RDN: odd GRS 111, and 1 more"
    given: {a0: 0x3fd649636d08a39d, a1: 0x3f99331cd9b9fa0d, a2: 0xbfd649636d08a39d, a3: 0xbf99331cd9b9fa0d}
    run: fadd.fd a0, a1, ->t; fadd.fd a2, a3, ->t
    expect: {t: [0xbfd7dc953aa4433e, 0x3fd7dc953aa4433d], flags: inexact}
  - name: "FP64, RDN: out of range, and 1 more"
    given: {a0: 0x7fefffffffffffff, a1: 0x7fefffffffffffff, a2: 0xffefffffffffffff, a3: 0xffefffffffffffff}
    run: fadd.fd a0, a1, ->t; fadd.fd a2, a3, ->t
    expect: {t: [0xfff0000000000000, 0x7fefffffffffffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, RUP)
  tags: [numeric-profile]
  given: {rounding: RUP}
  cases:
  - name: "FP64, RUP: the greatest and under half"
    given: {a0: 0x7feffffffffffffb, a1: 0x7cc1000000000000}
  - name: "FP64, RUP: minus the greatest and under half"
    given: {a0: 0xffeffffffffffffb, a1: 0xfcc1000000000000}
    expect: {t: [0xffefffffffffffff], flags: inexact}
  - name: "FP64, RUP: the greatest and half"
    given: {a0: 0x7fdae421597ec5f1, a1: 0x7fe28def53409d07}
  - name: "FP64, RUP: minus the greatest and half"
    given: {a0: 0xffdae421597ec5f1, a1: 0xffe28def53409d07}
    expect: {t: [0xffefffffffffffff], flags: inexact}
  - name: "FP64, RUP: the greatest and over half"
    given: {a0: 0x7cbe800000000000}
  - name: "FP64, RUP: minus the greatest and over half"
    given: {a0: 0xfcbe800000000000, a1: 0xffeffffffffffffc}
    expect: {t: [0xffefffffffffffff], flags: inexact}
  - name: "FP64, RUP: a step past the greatest"
    given: {a0: 0x7cc0000000000000}
  - name: "FP64, RUP: minus a step past the greatest"
    given: {a0: 0xfcc0000000000000, a1: 0xffeffffffffffffc}
    expect: {t: [0xffefffffffffffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, RUP, several at once)
  tags: [numeric-profile]
  given: {rounding: RUP}
  run: *run1
  cases:
  - name: "FP64, RUP: 1.5 -1.5, and 7 more"
    given: {a0: 0x3ff8000000000000, a1: 0xbff8000000000000, a2: 0xbff8000000000000, a3: 0x3ff8000000000000, a7: 0x8000000000000000, ra: 0x8000000000000000, s1: 0x8000000000000000, s2: 0x8000000000000000, s3: 0x1e09273d1dd3f, s4: 0x2c7718e86b74b, s5: 0x8001e09273d1dd3f, s6: 0x8002c7718e86b74b}
    expect: {t: [0, 0, 0, 0], u: [0x8004a8040258948a, 0x4a8040258948a, 0x8000000000000000, 0]}
  - name: "FP64, RUP: the greatest subnormal exactly, and 7 more"
    given: {a0: 0x5b613bc750e2b, a1: 0xa49ec438af1d4, a2: 0x8005b613bc750e2b, a3: 0x800a49ec438af1d4, a4: 0x11482a584190a7, a5: 0x8001482a584190a7, a6: 0x8011482a584190a7, a7: 0x1482a584190a7, ra: 0x3fd7000000000000, s0: 0x3fc1fffffffffffe, s1: 0xbfd7000000000000, s2: 0xbfc1fffffffffffe, s3: 0x3fe3d6076e9a4ffe, s4: 0x3cb0000000000000, s5: 0xbfe3d6076e9a4ffe, s6: 0xbcb0000000000000}
    expect: {t: [0x8010000000000000, 0x10000000000000, 0x800fffffffffffff, 0xfffffffffffff], u: [0xbfe3d6076e9a5000, 0x3fe3d6076e9a5000, 0xbfdfffffffffffff, 0x3fdfffffffffffff]}
  - name: "FP64, RUP: odd GRS 000, and 3 more"
    given: {a0: 0x3fcf3729ed241140, a1: 0x40078db461697bb9, a2: 0xbfcf3729ed241140, a3: 0xc0078db461697bb9, a4: 0x7cc0000000000000, a5: 0x7feffffffffffffb, a6: 0xfcc0000000000000, a7: 0xffeffffffffffffb}
    run: *run2
    expect: {t: [0xffefffffffffffff, 0x7fefffffffffffff, 0xc0098127003bbccd, 0x40098127003bbccd]}
  - name: "FP64, RUP: all ones and under half, and 7 more"
    given: {a0: 0x400ffffffffffffb, a1: 0x3ce0d00000000000, a2: 0xc00ffffffffffffb, a3: 0xbce0d00000000000, a4: 0x3f81352513964a40, a5: 0x3fffdd95b5d8d36b, a6: 0xbf81352513964a40, a7: 0xbfffdd95b5d8d36b, ra: 0x3feffb529b6d666d, s0: 0x3f42b5924a664b00, s1: 0xbfeffb529b6d666d, s2: 0xbf42b5924a664b00, s3: 0x3ff8786212d64039, s4: 0x3cc9200000000000, s5: 0xbff8786212d64039, s6: 0xbcc9200000000000}
    expect: {t: [0xbfffffffffffffff, 0x4000000000000000, 0xc00fffffffffffff, 0x4010000000000000], u: [0xbff8786212d6403c, 0x3ff8786212d6403d, 0xbfefffffffffffff, 0x3ff0000000000000], flags: inexact}
  - name: "FP64, RUP: even GRS 010, and 7 more"
    given: {a0: 0x3cca000000000000, a1: 0x3ff9036201908299, a2: 0xbcca000000000000, a3: 0xbff9036201908299, a4: 0x3cbae00000000000, a5: 0x3fed60b8e1f6a9e3, a6: 0xbcbae00000000000, a7: 0xbfed60b8e1f6a9e3, ra: 0x3cb4000000000000, s0: 0x3fe277b51a96d12c, s1: 0xbcb4000000000000, s2: 0xbfe277b51a96d12c, s3: 0x3cddc00000000000, s4: 0x400e953b2a31e777, s5: 0xbcddc00000000000, s6: 0xc00e953b2a31e777}
    expect: {t: [0xbfed60b8e1f6a9e6, 0x3fed60b8e1f6a9e7, 0xbff903620190829c, 0x3ff903620190829d], u: [0xc00e953b2a31e77a, 0x400e953b2a31e77b, 0xbfe277b51a96d12e, 0x3fe277b51a96d12f], flags: inexact}
  - name: "FP64, RUP: even GRS 110, and 7 more"
    given: {a0: 0x3fd81cdb94d2d9e0, a1: 0x3ca6000000000000, a2: 0xbfd81cdb94d2d9e0, a3: 0xbca6000000000000, a4: 0x3cd6e00000000000, a5: 0x4008ea3b8f3d8eb2, a6: 0xbcd6e00000000000, a7: 0xc008ea3b8f3d8eb2, ra: 0x3fe83a9026da9771, s0: 0x3fba4271ece49a71, s1: 0xbfe83a9026da9771, s2: 0xbfba4271ece49a71, s3: 0x3cda000000000000, s4: 0x4006d97b8ec44dd6, s5: 0xbcda000000000000, s6: 0xc006d97b8ec44dd6}
    expect: {t: [0xc008ea3b8f3d8eb4, 0x4008ea3b8f3d8eb5, 0xbfd81cdb94d2d9e2, 0x3fd81cdb94d2d9e3], u: [0xc006d97b8ec44dd9, 0x4006d97b8ec44dda, 0xbfeb82de64772abf, 0x3feb82de64772ac0], flags: inexact}
  - name: "FP64, RUP: odd GRS 011, and 7 more"
    given: {a0: 0x3cdbe00000000000, a1: 0x400fa6f189748518, a2: 0xbcdbe00000000000, a3: 0xc00fa6f189748518, a4: 0x4000000000000000, a5: 0x3fe7a0b0822f5b5e, a6: 0xc000000000000000, a7: 0xbfe7a0b0822f5b5e, ra: 0x3cd4c00000000000, s0: 0x40066bd9e91f4407, s1: 0xbcd4c00000000000, s2: 0xc0066bd9e91f4407, s3: 0x400c58cf1813e33a, s4: 0x3cde000000000000, s5: 0xc00c58cf1813e33a, s6: 0xbcde000000000000}
    expect: {t: [0xc005e82c208bd6d7, 0x4005e82c208bd6d8, 0xc00fa6f18974851b, 0x400fa6f18974851c], u: [0xc00c58cf1813e33d, 0x400c58cf1813e33e, 0xc0066bd9e91f4409, 0x40066bd9e91f440a], flags: inexact}
  - name: "FP64, RUP: odd GRS 111, and 1 more"
    given: {a0: 0x3fd649636d08a39d, a1: 0x3f99331cd9b9fa0d, a2: 0xbfd649636d08a39d, a3: 0xbf99331cd9b9fa0d}
    run: fadd.fd a0, a1, ->t; fadd.fd a2, a3, ->t
    expect: {t: [0xbfd7dc953aa4433d, 0x3fd7dc953aa4433e], flags: inexact}
  - name: "FP64, RUP: out of range, and 1 more"
    given: {a0: 0x7fefffffffffffff, a1: 0x7fefffffffffffff, a2: 0xffefffffffffffff, a3: 0xffefffffffffffff}
    run: fadd.fd a0, a1, ->t; fadd.fd a2, a3, ->t
    expect: {t: [0xffefffffffffffff, 0x7ff0000000000000], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, RTZ)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  expect: {t: [0x7fefffffffffffff], flags: inexact}
  cases:
  - name: "FP64, RTZ: the greatest and under half"
    given: {a0: 0x7feffffffffffffb, a1: 0x7cc1000000000000}
  - name: "FP64, RTZ: minus the greatest and under half"
    given: {a0: 0xffeffffffffffffb, a1: 0xfcc1000000000000}
    expect: {t: [0xffefffffffffffff], flags: inexact}
  - name: "FP64, RTZ: the greatest and half"
    given: {a0: 0x7fdae421597ec5f1, a1: 0x7fe28def53409d07}
  - name: "FP64, RTZ: minus the greatest and half"
    given: {a0: 0xffdae421597ec5f1, a1: 0xffe28def53409d07}
    expect: {t: [0xffefffffffffffff], flags: inexact}
  - name: "FP64, RTZ: the greatest and over half"
    given: {a0: 0x7cbe800000000000}
  - name: "FP64, RTZ: minus the greatest and over half"
    given: {a0: 0xfcbe800000000000, a1: 0xffeffffffffffffc}
    expect: {t: [0xffefffffffffffff], flags: inexact}
  - name: "FP64, RTZ: a step past the greatest"
    given: {a0: 0x7cc0000000000000}
    expect: {t: [0x7fefffffffffffff], flags: overflow inexact}
  - name: "FP64, RTZ: minus a step past the greatest"
    given: {a0: 0xfcc0000000000000, a1: 0xffeffffffffffffc}
    expect: {t: [0xffefffffffffffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, RTZ, several at once)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  run: *run1
  cases:
  - name: "FP64, RTZ: 1.5 -1.5, and 7 more"
    given: {a0: 0x3ff8000000000000, a1: 0xbff8000000000000, a2: 0xbff8000000000000, a3: 0x3ff8000000000000, a7: 0x8000000000000000, ra: 0x8000000000000000, s1: 0x8000000000000000, s2: 0x8000000000000000, s3: 0x1e09273d1dd3f, s4: 0x2c7718e86b74b, s5: 0x8001e09273d1dd3f, s6: 0x8002c7718e86b74b}
    expect: {t: [0, 0, 0, 0], u: [0x8004a8040258948a, 0x4a8040258948a, 0x8000000000000000, 0]}
  - name: "FP64, RTZ: the greatest subnormal exactly, and 7 more"
    given: {a0: 0x5b613bc750e2b, a1: 0xa49ec438af1d4, a2: 0x8005b613bc750e2b, a3: 0x800a49ec438af1d4, a4: 0x11482a584190a7, a5: 0x8001482a584190a7, a6: 0x8011482a584190a7, a7: 0x1482a584190a7, ra: 0x3fd7000000000000, s0: 0x3fc1fffffffffffe, s1: 0xbfd7000000000000, s2: 0xbfc1fffffffffffe, s3: 0x3fe3d6076e9a4ffe, s4: 0x3cb0000000000000, s5: 0xbfe3d6076e9a4ffe, s6: 0xbcb0000000000000}
    expect: {t: [0x8010000000000000, 0x10000000000000, 0x800fffffffffffff, 0xfffffffffffff], u: [0xbfe3d6076e9a5000, 0x3fe3d6076e9a5000, 0xbfdfffffffffffff, 0x3fdfffffffffffff]}
  - name: "FP64, RTZ: odd GRS 000, and 3 more"
    given: {a0: 0x3fcf3729ed241140, a1: 0x40078db461697bb9, a2: 0xbfcf3729ed241140, a3: 0xc0078db461697bb9, a4: 0x7cc0000000000000, a5: 0x7feffffffffffffb, a6: 0xfcc0000000000000, a7: 0xffeffffffffffffb}
    run: *run2
    expect: {t: [0xffefffffffffffff, 0x7fefffffffffffff, 0xc0098127003bbccd, 0x40098127003bbccd]}
  - name: "FP64, RTZ: all ones and under half, and 7 more"
    given: {a0: 0x400ffffffffffffb, a1: 0x3ce0d00000000000, a2: 0xc00ffffffffffffb, a3: 0xbce0d00000000000, a4: 0x3f81352513964a40, a5: 0x3fffdd95b5d8d36b, a6: 0xbf81352513964a40, a7: 0xbfffdd95b5d8d36b, ra: 0x3feffb529b6d666d, s0: 0x3f42b5924a664b00, s1: 0xbfeffb529b6d666d, s2: 0xbf42b5924a664b00, s3: 0x3ff8786212d64039, s4: 0x3cc9200000000000, s5: 0xbff8786212d64039, s6: 0xbcc9200000000000}
    expect: {t: [0xbfffffffffffffff, 0x3fffffffffffffff, 0xc00fffffffffffff, 0x400fffffffffffff], u: [0xbff8786212d6403c, 0x3ff8786212d6403c, 0xbfefffffffffffff, 0x3fefffffffffffff], flags: inexact}
  - name: "FP64, RTZ: even GRS 010, and 7 more"
    given: {a0: 0x3cca000000000000, a1: 0x3ff9036201908299, a2: 0xbcca000000000000, a3: 0xbff9036201908299, a4: 0x3cbae00000000000, a5: 0x3fed60b8e1f6a9e3, a6: 0xbcbae00000000000, a7: 0xbfed60b8e1f6a9e3, ra: 0x3cb4000000000000, s0: 0x3fe277b51a96d12c, s1: 0xbcb4000000000000, s2: 0xbfe277b51a96d12c, s3: 0x3cddc00000000000, s4: 0x400e953b2a31e777, s5: 0xbcddc00000000000, s6: 0xc00e953b2a31e777}
    expect: {t: [0xbfed60b8e1f6a9e6, 0x3fed60b8e1f6a9e6, 0xbff903620190829c, 0x3ff903620190829c], u: [0xc00e953b2a31e77a, 0x400e953b2a31e77a, 0xbfe277b51a96d12e, 0x3fe277b51a96d12e], flags: inexact}
  - name: "FP64, RTZ: even GRS 110, and 7 more"
    given: {a0: 0x3fd81cdb94d2d9e0, a1: 0x3ca6000000000000, a2: 0xbfd81cdb94d2d9e0, a3: 0xbca6000000000000, a4: 0x3cd6e00000000000, a5: 0x4008ea3b8f3d8eb2, a6: 0xbcd6e00000000000, a7: 0xc008ea3b8f3d8eb2, ra: 0x3fe83a9026da9771, s0: 0x3fba4271ece49a71, s1: 0xbfe83a9026da9771, s2: 0xbfba4271ece49a71, s3: 0x3cda000000000000, s4: 0x4006d97b8ec44dd6, s5: 0xbcda000000000000, s6: 0xc006d97b8ec44dd6}
    expect: {t: [0xc008ea3b8f3d8eb4, 0x4008ea3b8f3d8eb4, 0xbfd81cdb94d2d9e2, 0x3fd81cdb94d2d9e2], u: [0xc006d97b8ec44dd9, 0x4006d97b8ec44dd9, 0xbfeb82de64772abf, 0x3feb82de64772abf], flags: inexact}
  - name: "FP64, RTZ: odd GRS 011, and 7 more"
    given: {a0: 0x3cdbe00000000000, a1: 0x400fa6f189748518, a2: 0xbcdbe00000000000, a3: 0xc00fa6f189748518, a4: 0x4000000000000000, a5: 0x3fe7a0b0822f5b5e, a6: 0xc000000000000000, a7: 0xbfe7a0b0822f5b5e, ra: 0x3cd4c00000000000, s0: 0x40066bd9e91f4407, s1: 0xbcd4c00000000000, s2: 0xc0066bd9e91f4407, s3: 0x400c58cf1813e33a, s4: 0x3cde000000000000, s5: 0xc00c58cf1813e33a, s6: 0xbcde000000000000}
    expect: {t: [0xc005e82c208bd6d7, 0x4005e82c208bd6d7, 0xc00fa6f18974851b, 0x400fa6f18974851b], u: [0xc00c58cf1813e33d, 0x400c58cf1813e33d, 0xc0066bd9e91f4409, 0x40066bd9e91f4409], flags: inexact}
  - name: "FP64, RTZ: odd GRS 111, and 1 more"
    given: {a0: 0x3fd649636d08a39d, a1: 0x3f99331cd9b9fa0d, a2: 0xbfd649636d08a39d, a3: 0xbf99331cd9b9fa0d}
    run: fadd.fd a0, a1, ->t; fadd.fd a2, a3, ->t
    expect: {t: [0xbfd7dc953aa4433d, 0x3fd7dc953aa4433d], flags: inexact}
  - name: "FP64, RTZ: out of range, and 1 more"
    given: {a0: 0x7fefffffffffffff, a1: 0x7fefffffffffffff, a2: 0xffefffffffffffff, a3: 0xffefffffffffffff}
    run: fadd.fd a0, a1, ->t; fadd.fd a2, a3, ->t
    expect: {t: [0xffefffffffffffff, 0x7fefffffffffffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, rounding code 4, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64, rounding code 4: even GRS 011, and 7 more"
    given: {a1: 0x3fed60b8e1f6a9e3, a2: 0xbcbae00000000000, a3: 0xbfed60b8e1f6a9e3, a4: 0x3cb4000000000000, a5: 0x3fe277b51a96d12c, a6: 0xbcb4000000000000, a7: 0xbfe277b51a96d12c, ra: 0x4000000000000000, s0: 0x3fe7a0b0822f5b5e, s1: 0xc000000000000000, s2: 0xbfe7a0b0822f5b5e, s3: 0x3cd4c00000000000, s4: 0x40066bd9e91f4407, s5: 0xbcd4c00000000000, s6: 0xc0066bd9e91f4407, core_state: 0x8000000000}
    run: *run1
    expect: {t: [0xbfe277b51a96d12e, 0x3fe277b51a96d12e, 0xbfed60b8e1f6a9e6, 0x3fed60b8e1f6a9e6], u: [0xc0066bd9e91f440a, 0x40066bd9e91f440a, 0xc005e82c208bd6d8, 0x4005e82c208bd6d8], core_state: 0x9000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, rounding code 5, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64, rounding code 5: even GRS 011, and 7 more"
    given: {a1: 0x3fed60b8e1f6a9e3, a2: 0xbcbae00000000000, a3: 0xbfed60b8e1f6a9e3, a4: 0x3cb4000000000000, a5: 0x3fe277b51a96d12c, a6: 0xbcb4000000000000, a7: 0xbfe277b51a96d12c, ra: 0x4000000000000000, s0: 0x3fe7a0b0822f5b5e, s1: 0xc000000000000000, s2: 0xbfe7a0b0822f5b5e, s3: 0x3cd4c00000000000, s4: 0x40066bd9e91f4407, s5: 0xbcd4c00000000000, s6: 0xc0066bd9e91f4407, core_state: 0xa000000000}
    run: *run1
    expect: {t: [0xbfe277b51a96d12e, 0x3fe277b51a96d12e, 0xbfed60b8e1f6a9e6, 0x3fed60b8e1f6a9e6], u: [0xc0066bd9e91f440a, 0x40066bd9e91f440a, 0xc005e82c208bd6d8, 0x4005e82c208bd6d8], core_state: 0xb000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, rounding code 6, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64, rounding code 6: even GRS 011, and 7 more"
    given: {a1: 0x3fed60b8e1f6a9e3, a2: 0xbcbae00000000000, a3: 0xbfed60b8e1f6a9e3, a4: 0x3cb4000000000000, a5: 0x3fe277b51a96d12c, a6: 0xbcb4000000000000, a7: 0xbfe277b51a96d12c, ra: 0x4000000000000000, s0: 0x3fe7a0b0822f5b5e, s1: 0xc000000000000000, s2: 0xbfe7a0b0822f5b5e, s3: 0x3cd4c00000000000, s4: 0x40066bd9e91f4407, s5: 0xbcd4c00000000000, s6: 0xc0066bd9e91f4407, core_state: 0xc000000000}
    run: *run1
    expect: {t: [0xbfe277b51a96d12e, 0x3fe277b51a96d12e, 0xbfed60b8e1f6a9e6, 0x3fed60b8e1f6a9e6], u: [0xc0066bd9e91f440a, 0x40066bd9e91f440a, 0xc005e82c208bd6d8, 0x4005e82c208bd6d8], core_state: 0xd000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, rounding code 7, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64, rounding code 7: even GRS 011, and 7 more"
    given: {a1: 0x3fed60b8e1f6a9e3, a2: 0xbcbae00000000000, a3: 0xbfed60b8e1f6a9e3, a4: 0x3cb4000000000000, a5: 0x3fe277b51a96d12c, a6: 0xbcb4000000000000, a7: 0xbfe277b51a96d12c, ra: 0x4000000000000000, s0: 0x3fe7a0b0822f5b5e, s1: 0xc000000000000000, s2: 0xbfe7a0b0822f5b5e, s3: 0x3cd4c00000000000, s4: 0x40066bd9e91f4407, s5: 0xbcd4c00000000000, s6: 0xc0066bd9e91f4407, core_state: 0xe000000000}
    run: *run1
    expect: {t: [0xbfe277b51a96d12e, 0x3fe277b51a96d12e, 0xbfed60b8e1f6a9e6, 0x3fed60b8e1f6a9e6], u: [0xc0066bd9e91f440a, 0x40066bd9e91f440a, 0xc005e82c208bd6d8, 0x4005e82c208bd6d8], core_state: 0xf000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32)
  tags: [numeric-profile]
  given: {a1: 0x7f7fffff}
  run: fadd.fs a0, a1, ->t
  expect: {t: [0x7f800000], flags: overflow inexact}
  cases:
  - name: "FP32: all ones and under half"
    given: {a0: 0x3e927da1, a1: 0x3fdb6097}
    expect: {t: [0x3fffffff], flags: inexact}
  - name: "FP32: all ones and half"
    given: {a0: 0x35600000, a1: 0x407ffffc}
    expect: {t: [0x40800000], flags: inexact}
  - name: "FP32: all ones and over half"
    given: {a0: 0x3ffffffc, a1: 0x34fe0000}
    expect: {t: [0x40000000], flags: inexact}
  - name: "FP32: even GRS 001"
    given: {a0: 0x4063f3ed, a1: 0xbeb6af07}
    expect: {t: [0x404d1e0c], flags: inexact}
  - name: "FP32: even GRS 010"
    given: {a0: 0x35100000, a1: 0x401532d8}
    expect: {t: [0x401532da], flags: inexact}
  - name: "FP32: even GRS 011"
    given: {a0: 0x3f7a18f5, a1: 0x3dd9aa5f}
    expect: {t: [0x3f8aa720], flags: inexact}
  - name: "FP32: even GRS 100"
    given: {a0: 0x3e9cc3ec, a1: 0x33a00000}
    expect: {t: [0x3e9cc3ee], flags: inexact}
  - name: "FP32: even GRS 101"
    given: {a0: 0x403cbd3a, a1: 0x352c0000}
    expect: {t: [0x403cbd3d], flags: inexact}
  - name: "FP32: even GRS 110"
    given: {a0: 0x3f018e93, a1: 0x33e00000}
    expect: {t: [0x3f018e95], flags: inexact}
  - name: "FP32: even GRS 111"
    given: {a0: 0x33f80000, a1: 0x3efe19e3}
    expect: {t: [0x3efe19e7], flags: inexact}
  - name: "FP32: odd GRS 001"
    given: {a0: 0x33c10000, a1: 0x3eb9ee0a}
    expect: {t: [0x3eb9ee0d], flags: inexact}
  - name: "FP32: odd GRS 010"
    given: {a0: 0x3f2ef5ed, a1: 0x34100000}
    expect: {t: [0x3f2ef5ef], flags: inexact}
  - name: "FP32: odd GRS 011"
    given: {a0: 0x403f6665, a1: 0x3efe3bb3}
    expect: {t: [0x405f2ddb], flags: inexact}
  - name: "FP32: odd GRS 100"
    given: {a0: 0x403c158b, a1: 0x35200000}
    expect: {t: [0x403c158e], flags: inexact}
  - name: "FP32: odd GRS 101"
    given: {a0: 0x3fc47d62, a1: 0x34e40000}
    expect: {t: [0x3fc47d66], flags: inexact}
  - name: "FP32: odd GRS 110"
    given: {a0: 0x3f2fcf13, a1: 0x34300000}
    expect: {t: [0x3f2fcf16], flags: inexact}
  - name: "FP32: odd GRS 111"
    given: {a0: 0x35370000, a1: 0x40212799}
    expect: {t: [0x4021279c], flags: inexact}
  - name: "FP32: the greatest and under half"
    given: {a0: 0x7f7ffffb, a1: 0x74890000}
    expect: {t: [0x7f7fffff], flags: inexact}
  - name: "FP32: minus the greatest and under half"
    given: {a0: 0xff7ffffb, a1: 0xf4890000}
    expect: {t: [0xff7fffff], flags: inexact}
  - name: "FP32: the greatest and half"
    given: {a0: 0x7ee47cdf, a1: 0x7f0dc190}
  - name: "FP32: minus the greatest and half"
    given: {a0: 0xfee47cdf, a1: 0xff0dc190}
    expect: {t: [0xff800000], flags: overflow inexact}
  - name: "FP32: the greatest and over half"
    given: {a0: 0x74700000, a1: 0x7f7ffffc}
  - name: "FP32: minus the greatest and over half"
    given: {a0: 0xf4700000, a1: 0xff7ffffc}
    expect: {t: [0xff800000], flags: overflow inexact}
  - name: "FP32: a step past the greatest"
    given: {a0: 0x73800000}
  - name: "FP32: minus a step past the greatest"
    given: {a0: 0xf3800000, a1: 0xff7fffff}
    expect: {t: [0xff800000], flags: overflow inexact}
  - name: "FP32: out of range"
    given: {a0: 0x7f7fffff}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, several at once)
  tags: [numeric-profile]
  run: &run3 |
    fadd.fs a0, a1, ->t
    fadd.fs a2, a3, ->t
    fadd.fs a4, a5, ->t
    fadd.fs a6, a7, ->t
    fadd.fs ra, s0, ->u
    fadd.fs s1, s2, ->u
    fadd.fs s3, s4, ->u
    fadd.fs s5, s6, ->u
  cases:
  - name: "FP32: 1.5 -1.5, and 7 more"
    given: {a0: 0x3fc00000, a1: 0xbfc00000, a2: 0xbfc00000, a3: 0x3fc00000, a7: 0x80000000, ra: 0x80000000, s1: 0x80000000, s2: 0x80000000, s3: 2, s4: 0x5ffffe, s5: 0x80000002, s6: 0x805ffffe}
    expect: {t: [0, 0, 0, 0], u: [0x80600000, 0x600000, 0x80000000, 0]}
  - name: "FP32: the greatest subnormal exactly, and 7 more"
    given: {a0: 2, a1: 0x7ffffd, a2: 0x80000002, a3: 0x807ffffd, a4: 0x400000, a5: 0x400000, a6: 0x80400000, a7: 0x80400000, ra: 0x3ec00000, s0: 0x3f1fffff, s1: 0xbec00000, s2: 0xbf1fffff, s3: 0x34800000, s4: 0x3f6af5fc, s5: 0xb4800000, s6: 0xbf6af5fc}
    expect: {t: [0x80800000, 0x800000, 0x807fffff, 0x7fffff], u: [0xbf6af600, 0x3f6af600, 0xbf7fffff, 0x3f7fffff]}
  - name: "FP32: odd GRS 000, and 3 more"
    given: {a0: 0x3ff3f513, a1: 0x35000000, a2: 0xbff3f513, a3: 0xb5000000, a4: 0x7f7ffffb, a5: 0x74800000, a6: 0xff7ffffb, a7: 0xf4800000}
    run: &run4 fadd.fs a0, a1, ->t; fadd.fs a2, a3, ->t; fadd.fs a4, a5, ->t; fadd.fs a6, a7, ->t
    expect: {t: [0xff7fffff, 0x7f7fffff, 0xbff3f517, 0x3ff3f517]}
  - name: "FP32: minus all ones and under half, and 7 more"
    given: {a0: 0xbe927da1, a1: 0xbfdb6097, a2: 0xb5600000, a3: 0xc07ffffc, a4: 0xbffffffc, a5: 0xb4fe0000, a6: 0xc063f3ed, a7: 0x3eb6af07, ra: 0xb5100000, s0: 0xc01532d8, s1: 0xbf7a18f5, s2: 0xbdd9aa5f, s3: 0xbe9cc3ec, s4: 0xb3a00000, s5: 0xc03cbd3a, s6: 0xb52c0000}
    expect: {t: [0xc04d1e0c, 0xc0000000, 0xc0800000, 0xbfffffff], u: [0xc03cbd3d, 0xbe9cc3ee, 0xbf8aa720, 0xc01532da], flags: inexact}
  - name: "FP32: minus even GRS 110, and 7 more"
    given: {a0: 0xbf018e93, a1: 0xb3e00000, a2: 0xb3f80000, a3: 0xbefe19e3, a4: 0xb3c10000, a5: 0xbeb9ee0a, a6: 0xbf2ef5ed, a7: 0xb4100000, ra: 0xc03f6665, s0: 0xbefe3bb3, s1: 0xc03c158b, s2: 0xb5200000, s3: 0xbfc47d62, s4: 0xb4e40000, s5: 0xbf2fcf13, s6: 0xb4300000}
    expect: {t: [0xbf2ef5ef, 0xbeb9ee0d, 0xbefe19e7, 0xbf018e95], u: [0xbf2fcf16, 0xbfc47d66, 0xc03c158e, 0xc05f2ddb], flags: inexact}
  - name: "FP32: minus odd GRS 111"
    given: {a0: 0xb5370000, a1: 0xc0212799}
    run: fadd.fs a0, a1, ->t
    expect: {t: [0xc021279c], flags: inexact}
  - name: "FP32: minus out of range"
    given: {a0: 0xff7fffff, a1: 0xff7fffff}
    run: fadd.fs a0, a1, ->t
    expect: {t: [0xff800000], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, RDN)
  tags: [numeric-profile]
  given: {rounding: RDN}
  run: fadd.fs a0, a1, ->t
  expect: {t: [0xff800000], flags: overflow inexact}
  cases:
  - name: "FP32, RDN: the greatest and under half"
    given: {a0: 0x7f7ffffb, a1: 0x74890000}
    expect: {t: [0x7f7fffff], flags: inexact}
  - name: "FP32, RDN: minus the greatest and under half"
    given: {a0: 0xff7ffffb, a1: 0xf4890000}
  - name: "FP32, RDN: the greatest and half"
    given: {a0: 0x7ee47cdf, a1: 0x7f0dc190}
    expect: {t: [0x7f7fffff], flags: inexact}
  - name: "FP32, RDN: minus the greatest and half"
    given: {a0: 0xfee47cdf, a1: 0xff0dc190}
  - name: "FP32, RDN: the greatest and over half"
    given: {a0: 0x74700000, a1: 0x7f7ffffc}
    expect: {t: [0x7f7fffff], flags: inexact}
  - name: "FP32, RDN: minus the greatest and over half"
    given: {a0: 0xf4700000, a1: 0xff7ffffc}
  - name: "FP32, RDN: a step past the greatest"
    given: {a0: 0x73800000, a1: 0x7f7fffff}
    expect: {t: [0x7f7fffff], flags: overflow inexact}
  - name: "FP32, RDN: minus a step past the greatest"
    given: {a0: 0xf3800000, a1: 0xff7fffff}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, RDN, several at once)
  tags: [numeric-profile]
  given: {rounding: RDN}
  run: *run3
  cases:
  - name: "FP32, RDN: 1.5 -1.5, and 7 more"
    given: {a0: 0x3fc00000, a1: 0xbfc00000, a2: 0xbfc00000, a3: 0x3fc00000, a7: 0x80000000, ra: 0x80000000, s1: 0x80000000, s2: 0x80000000, s3: 2, s4: 0x5ffffe, s5: 0x80000002, s6: 0x805ffffe}
    expect: {t: [0x80000000, 0, 0x80000000, 0x80000000], u: [0x80600000, 0x600000, 0x80000000, 0x80000000]}
  - name: "FP32, RDN: the greatest subnormal exactly, and 7 more"
    given: {a0: 2, a1: 0x7ffffd, a2: 0x80000002, a3: 0x807ffffd, a4: 0x400000, a5: 0x400000, a6: 0x80400000, a7: 0x80400000, ra: 0x3ec00000, s0: 0x3f1fffff, s1: 0xbec00000, s2: 0xbf1fffff, s3: 0x34800000, s4: 0x3f6af5fc, s5: 0xb4800000, s6: 0xbf6af5fc}
    expect: {t: [0x80800000, 0x800000, 0x807fffff, 0x7fffff], u: [0xbf6af600, 0x3f6af600, 0xbf7fffff, 0x3f7fffff]}
  - name: "FP32, RDN: odd GRS 000, and 3 more"
    given: {a0: 0x3ff3f513, a1: 0x35000000, a2: 0xbff3f513, a3: 0xb5000000, a4: 0x7f7ffffb, a5: 0x74800000, a6: 0xff7ffffb, a7: 0xf4800000}
    run: *run4
    expect: {t: [0xff7fffff, 0x7f7fffff, 0xbff3f517, 0x3ff3f517]}
  - name: "FP32, RDN: all ones and under half, and 7 more"
    given: {a0: 0x3e927da1, a1: 0x3fdb6097, a2: 0xbe927da1, a3: 0xbfdb6097, a4: 0x35600000, a5: 0x407ffffc, a6: 0xb5600000, a7: 0xc07ffffc, ra: 0x3ffffffc, s0: 0x34fe0000, s1: 0xbffffffc, s2: 0xb4fe0000, s3: 0x4063f3ed, s4: 0xbeb6af07, s5: 0xc063f3ed, s6: 0x3eb6af07}
    expect: {t: [0xc0800000, 0x407fffff, 0xc0000000, 0x3fffffff], u: [0xc04d1e0d, 0x404d1e0c, 0xc0000000, 0x3fffffff], flags: inexact}
  - name: "FP32, RDN: even GRS 010, and 7 more"
    given: {a0: 0x35100000, a1: 0x401532d8, a2: 0xb5100000, a3: 0xc01532d8, a4: 0x3f7a18f5, a5: 0x3dd9aa5f, a6: 0xbf7a18f5, a7: 0xbdd9aa5f, ra: 0x3e9cc3ec, s0: 0x33a00000, s1: 0xbe9cc3ec, s2: 0xb3a00000, s3: 0x403cbd3a, s4: 0x352c0000, s5: 0xc03cbd3a, s6: 0xb52c0000}
    expect: {t: [0xbf8aa721, 0x3f8aa720, 0xc01532db, 0x401532da], u: [0xc03cbd3d, 0x403cbd3c, 0xbe9cc3ef, 0x3e9cc3ee], flags: inexact}
  - name: "FP32, RDN: even GRS 110, and 7 more"
    given: {a0: 0x3f018e93, a1: 0x33e00000, a2: 0xbf018e93, a3: 0xb3e00000, a4: 0x33f80000, a5: 0x3efe19e3, a6: 0xb3f80000, a7: 0xbefe19e3, ra: 0x33c10000, s0: 0x3eb9ee0a, s1: 0xb3c10000, s2: 0xbeb9ee0a, s3: 0x3f2ef5ed, s4: 0x34100000, s5: 0xbf2ef5ed, s6: 0xb4100000}
    expect: {t: [0xbefe19e7, 0x3efe19e6, 0xbf018e95, 0x3f018e94], u: [0xbf2ef5f0, 0x3f2ef5ef, 0xbeb9ee0e, 0x3eb9ee0d], flags: inexact}
  - name: "FP32, RDN: odd GRS 011, and 7 more"
    given: {a0: 0x403f6665, a1: 0x3efe3bb3, a2: 0xc03f6665, a3: 0xbefe3bb3, a4: 0x403c158b, a5: 0x35200000, a6: 0xc03c158b, a7: 0xb5200000, ra: 0x3fc47d62, s0: 0x34e40000, s1: 0xbfc47d62, s2: 0xb4e40000, s3: 0x3f2fcf13, s4: 0x34300000, s5: 0xbf2fcf13, s6: 0xb4300000}
    expect: {t: [0xc03c158e, 0x403c158d, 0xc05f2ddc, 0x405f2ddb], u: [0xbf2fcf16, 0x3f2fcf15, 0xbfc47d66, 0x3fc47d65], flags: inexact}
  - name: "FP32, RDN: odd GRS 111, and 1 more"
    given: {a0: 0x35370000, a1: 0x40212799, a2: 0xb5370000, a3: 0xc0212799}
    run: fadd.fs a0, a1, ->t; fadd.fs a2, a3, ->t
    expect: {t: [0xc021279c, 0x4021279b], flags: inexact}
  - name: "FP32, RDN: out of range, and 1 more"
    given: {a0: 0x7f7fffff, a1: 0x7f7fffff, a2: 0xff7fffff, a3: 0xff7fffff}
    run: fadd.fs a0, a1, ->t; fadd.fs a2, a3, ->t
    expect: {t: [0xff800000, 0x7f7fffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, RUP)
  tags: [numeric-profile]
  given: {rounding: RUP}
  run: fadd.fs a0, a1, ->t
  expect: {t: [0x7f800000], flags: overflow inexact}
  cases:
  - name: "FP32, RUP: the greatest and under half"
    given: {a0: 0x7f7ffffb, a1: 0x74890000}
  - name: "FP32, RUP: minus the greatest and under half"
    given: {a0: 0xff7ffffb, a1: 0xf4890000}
    expect: {t: [0xff7fffff], flags: inexact}
  - name: "FP32, RUP: the greatest and half"
    given: {a0: 0x7ee47cdf, a1: 0x7f0dc190}
  - name: "FP32, RUP: minus the greatest and half"
    given: {a0: 0xfee47cdf, a1: 0xff0dc190}
    expect: {t: [0xff7fffff], flags: inexact}
  - name: "FP32, RUP: the greatest and over half"
    given: {a0: 0x74700000, a1: 0x7f7ffffc}
  - name: "FP32, RUP: minus the greatest and over half"
    given: {a0: 0xf4700000, a1: 0xff7ffffc}
    expect: {t: [0xff7fffff], flags: inexact}
  - name: "FP32, RUP: a step past the greatest"
    given: {a0: 0x73800000, a1: 0x7f7fffff}
  - name: "FP32, RUP: minus a step past the greatest"
    given: {a0: 0xf3800000, a1: 0xff7fffff}
    expect: {t: [0xff7fffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, RUP, several at once)
  tags: [numeric-profile]
  given: {rounding: RUP}
  run: *run3
  cases:
  - name: "FP32, RUP: 1.5 -1.5, and 7 more"
    given: {a0: 0x3fc00000, a1: 0xbfc00000, a2: 0xbfc00000, a3: 0x3fc00000, a7: 0x80000000, ra: 0x80000000, s1: 0x80000000, s2: 0x80000000, s3: 2, s4: 0x5ffffe, s5: 0x80000002, s6: 0x805ffffe}
    expect: {t: [0, 0, 0, 0], u: [0x80600000, 0x600000, 0x80000000, 0]}
  - name: "FP32, RUP: the greatest subnormal exactly, and 7 more"
    given: {a0: 2, a1: 0x7ffffd, a2: 0x80000002, a3: 0x807ffffd, a4: 0x400000, a5: 0x400000, a6: 0x80400000, a7: 0x80400000, ra: 0x3ec00000, s0: 0x3f1fffff, s1: 0xbec00000, s2: 0xbf1fffff, s3: 0x34800000, s4: 0x3f6af5fc, s5: 0xb4800000, s6: 0xbf6af5fc}
    expect: {t: [0x80800000, 0x800000, 0x807fffff, 0x7fffff], u: [0xbf6af600, 0x3f6af600, 0xbf7fffff, 0x3f7fffff]}
  - name: "FP32, RUP: odd GRS 000, and 3 more"
    given: {a0: 0x3ff3f513, a1: 0x35000000, a2: 0xbff3f513, a3: 0xb5000000, a4: 0x7f7ffffb, a5: 0x74800000, a6: 0xff7ffffb, a7: 0xf4800000}
    run: *run4
    expect: {t: [0xff7fffff, 0x7f7fffff, 0xbff3f517, 0x3ff3f517]}
  - name: "FP32, RUP: all ones and under half, and 7 more"
    given: {a0: 0x3e927da1, a1: 0x3fdb6097, a2: 0xbe927da1, a3: 0xbfdb6097, a4: 0x35600000, a5: 0x407ffffc, a6: 0xb5600000, a7: 0xc07ffffc, ra: 0x3ffffffc, s0: 0x34fe0000, s1: 0xbffffffc, s2: 0xb4fe0000, s3: 0x4063f3ed, s4: 0xbeb6af07, s5: 0xc063f3ed, s6: 0x3eb6af07}
    expect: {t: [0xc07fffff, 0x40800000, 0xbfffffff, 0x40000000], u: [0xc04d1e0c, 0x404d1e0d, 0xbfffffff, 0x40000000], flags: inexact}
  - name: "FP32, RUP: even GRS 010, and 7 more"
    given: {a0: 0x35100000, a1: 0x401532d8, a2: 0xb5100000, a3: 0xc01532d8, a4: 0x3f7a18f5, a5: 0x3dd9aa5f, a6: 0xbf7a18f5, a7: 0xbdd9aa5f, ra: 0x3e9cc3ec, s0: 0x33a00000, s1: 0xbe9cc3ec, s2: 0xb3a00000, s3: 0x403cbd3a, s4: 0x352c0000, s5: 0xc03cbd3a, s6: 0xb52c0000}
    expect: {t: [0xbf8aa720, 0x3f8aa721, 0xc01532da, 0x401532db], u: [0xc03cbd3c, 0x403cbd3d, 0xbe9cc3ee, 0x3e9cc3ef], flags: inexact}
  - name: "FP32, RUP: even GRS 110, and 7 more"
    given: {a0: 0x3f018e93, a1: 0x33e00000, a2: 0xbf018e93, a3: 0xb3e00000, a4: 0x33f80000, a5: 0x3efe19e3, a6: 0xb3f80000, a7: 0xbefe19e3, ra: 0x33c10000, s0: 0x3eb9ee0a, s1: 0xb3c10000, s2: 0xbeb9ee0a, s3: 0x3f2ef5ed, s4: 0x34100000, s5: 0xbf2ef5ed, s6: 0xb4100000}
    expect: {t: [0xbefe19e6, 0x3efe19e7, 0xbf018e94, 0x3f018e95], u: [0xbf2ef5ef, 0x3f2ef5f0, 0xbeb9ee0d, 0x3eb9ee0e], flags: inexact}
  - name: "FP32, RUP: odd GRS 011, and 7 more"
    given: {a0: 0x403f6665, a1: 0x3efe3bb3, a2: 0xc03f6665, a3: 0xbefe3bb3, a4: 0x403c158b, a5: 0x35200000, a6: 0xc03c158b, a7: 0xb5200000, ra: 0x3fc47d62, s0: 0x34e40000, s1: 0xbfc47d62, s2: 0xb4e40000, s3: 0x3f2fcf13, s4: 0x34300000, s5: 0xbf2fcf13, s6: 0xb4300000}
    expect: {t: [0xc03c158d, 0x403c158e, 0xc05f2ddb, 0x405f2ddc], u: [0xbf2fcf15, 0x3f2fcf16, 0xbfc47d65, 0x3fc47d66], flags: inexact}
  - name: "FP32, RUP: odd GRS 111, and 1 more"
    given: {a0: 0x35370000, a1: 0x40212799, a2: 0xb5370000, a3: 0xc0212799}
    run: fadd.fs a0, a1, ->t; fadd.fs a2, a3, ->t
    expect: {t: [0xc021279b, 0x4021279c], flags: inexact}
  - name: "FP32, RUP: out of range, and 1 more"
    given: {a0: 0x7f7fffff, a1: 0x7f7fffff, a2: 0xff7fffff, a3: 0xff7fffff}
    run: fadd.fs a0, a1, ->t; fadd.fs a2, a3, ->t
    expect: {t: [0xff7fffff, 0x7f800000], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, RTZ)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  run: fadd.fs a0, a1, ->t
  expect: {t: [0x7f7fffff], flags: inexact}
  cases:
  - name: "FP32, RTZ: the greatest and under half"
    given: {a0: 0x7f7ffffb, a1: 0x74890000}
  - name: "FP32, RTZ: minus the greatest and under half"
    given: {a0: 0xff7ffffb, a1: 0xf4890000}
    expect: {t: [0xff7fffff], flags: inexact}
  - name: "FP32, RTZ: the greatest and half"
    given: {a0: 0x7ee47cdf, a1: 0x7f0dc190}
  - name: "FP32, RTZ: minus the greatest and half"
    given: {a0: 0xfee47cdf, a1: 0xff0dc190}
    expect: {t: [0xff7fffff], flags: inexact}
  - name: "FP32, RTZ: the greatest and over half"
    given: {a0: 0x74700000, a1: 0x7f7ffffc}
  - name: "FP32, RTZ: minus the greatest and over half"
    given: {a0: 0xf4700000, a1: 0xff7ffffc}
    expect: {t: [0xff7fffff], flags: inexact}
  - name: "FP32, RTZ: a step past the greatest"
    given: {a0: 0x73800000, a1: 0x7f7fffff}
    expect: {t: [0x7f7fffff], flags: overflow inexact}
  - name: "FP32, RTZ: minus a step past the greatest"
    given: {a0: 0xf3800000, a1: 0xff7fffff}
    expect: {t: [0xff7fffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, RTZ, several at once)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  run: *run3
  cases:
  - name: "FP32, RTZ: 1.5 -1.5, and 7 more"
    given: {a0: 0x3fc00000, a1: 0xbfc00000, a2: 0xbfc00000, a3: 0x3fc00000, a7: 0x80000000, ra: 0x80000000, s1: 0x80000000, s2: 0x80000000, s3: 2, s4: 0x5ffffe, s5: 0x80000002, s6: 0x805ffffe}
    expect: {t: [0, 0, 0, 0], u: [0x80600000, 0x600000, 0x80000000, 0]}
  - name: "FP32, RTZ: the greatest subnormal exactly, and 7 more"
    given: {a0: 2, a1: 0x7ffffd, a2: 0x80000002, a3: 0x807ffffd, a4: 0x400000, a5: 0x400000, a6: 0x80400000, a7: 0x80400000, ra: 0x3ec00000, s0: 0x3f1fffff, s1: 0xbec00000, s2: 0xbf1fffff, s3: 0x34800000, s4: 0x3f6af5fc, s5: 0xb4800000, s6: 0xbf6af5fc}
    expect: {t: [0x80800000, 0x800000, 0x807fffff, 0x7fffff], u: [0xbf6af600, 0x3f6af600, 0xbf7fffff, 0x3f7fffff]}
  - name: "FP32, RTZ: odd GRS 000, and 3 more"
    given: {a0: 0x3ff3f513, a1: 0x35000000, a2: 0xbff3f513, a3: 0xb5000000, a4: 0x7f7ffffb, a5: 0x74800000, a6: 0xff7ffffb, a7: 0xf4800000}
    run: *run4
    expect: {t: [0xff7fffff, 0x7f7fffff, 0xbff3f517, 0x3ff3f517]}
  - name: "FP32, RTZ: all ones and under half, and 7 more"
    given: {a0: 0x3e927da1, a1: 0x3fdb6097, a2: 0xbe927da1, a3: 0xbfdb6097, a4: 0x35600000, a5: 0x407ffffc, a6: 0xb5600000, a7: 0xc07ffffc, ra: 0x3ffffffc, s0: 0x34fe0000, s1: 0xbffffffc, s2: 0xb4fe0000, s3: 0x4063f3ed, s4: 0xbeb6af07, s5: 0xc063f3ed, s6: 0x3eb6af07}
    expect: {t: [0xc07fffff, 0x407fffff, 0xbfffffff, 0x3fffffff], u: [0xc04d1e0c, 0x404d1e0c, 0xbfffffff, 0x3fffffff], flags: inexact}
  - name: "FP32, RTZ: even GRS 010, and 7 more"
    given: {a0: 0x35100000, a1: 0x401532d8, a2: 0xb5100000, a3: 0xc01532d8, a4: 0x3f7a18f5, a5: 0x3dd9aa5f, a6: 0xbf7a18f5, a7: 0xbdd9aa5f, ra: 0x3e9cc3ec, s0: 0x33a00000, s1: 0xbe9cc3ec, s2: 0xb3a00000, s3: 0x403cbd3a, s4: 0x352c0000, s5: 0xc03cbd3a, s6: 0xb52c0000}
    expect: {t: [0xbf8aa720, 0x3f8aa720, 0xc01532da, 0x401532da], u: [0xc03cbd3c, 0x403cbd3c, 0xbe9cc3ee, 0x3e9cc3ee], flags: inexact}
  - name: "FP32, RTZ: even GRS 110, and 7 more"
    given: {a0: 0x3f018e93, a1: 0x33e00000, a2: 0xbf018e93, a3: 0xb3e00000, a4: 0x33f80000, a5: 0x3efe19e3, a6: 0xb3f80000, a7: 0xbefe19e3, ra: 0x33c10000, s0: 0x3eb9ee0a, s1: 0xb3c10000, s2: 0xbeb9ee0a, s3: 0x3f2ef5ed, s4: 0x34100000, s5: 0xbf2ef5ed, s6: 0xb4100000}
    expect: {t: [0xbefe19e6, 0x3efe19e6, 0xbf018e94, 0x3f018e94], u: [0xbf2ef5ef, 0x3f2ef5ef, 0xbeb9ee0d, 0x3eb9ee0d], flags: inexact}
  - name: "FP32, RTZ: odd GRS 011, and 7 more"
    given: {a0: 0x403f6665, a1: 0x3efe3bb3, a2: 0xc03f6665, a3: 0xbefe3bb3, a4: 0x403c158b, a5: 0x35200000, a6: 0xc03c158b, a7: 0xb5200000, ra: 0x3fc47d62, s0: 0x34e40000, s1: 0xbfc47d62, s2: 0xb4e40000, s3: 0x3f2fcf13, s4: 0x34300000, s5: 0xbf2fcf13, s6: 0xb4300000}
    expect: {t: [0xc03c158d, 0x403c158d, 0xc05f2ddb, 0x405f2ddb], u: [0xbf2fcf15, 0x3f2fcf15, 0xbfc47d65, 0x3fc47d65], flags: inexact}
  - name: "FP32, RTZ: odd GRS 111, and 1 more"
    given: {a0: 0x35370000, a1: 0x40212799, a2: 0xb5370000, a3: 0xc0212799}
    run: fadd.fs a0, a1, ->t; fadd.fs a2, a3, ->t
    expect: {t: [0xc021279b, 0x4021279b], flags: inexact}
  - name: "FP32, RTZ: out of range, and 1 more"
    given: {a0: 0x7f7fffff, a1: 0x7f7fffff, a2: 0xff7fffff, a3: 0xff7fffff}
    run: fadd.fs a0, a1, ->t; fadd.fs a2, a3, ->t
    expect: {t: [0xff7fffff, 0x7f7fffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, rounding code 4, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32, rounding code 4: even GRS 011, and 7 more"
    given: {a0: 0x3f7a18f5, a1: 0x3dd9aa5f, a2: 0xbf7a18f5, a3: 0xbdd9aa5f, a4: 0x3e9cc3ec, a5: 0x33a00000, a6: 0xbe9cc3ec, a7: 0xb3a00000, ra: 0x403c158b, s0: 0x35200000, s1: 0xc03c158b, s2: 0xb5200000, s3: 0x3fc47d62, s4: 0x34e40000, s5: 0xbfc47d62, s6: 0xb4e40000, core_state: 0x8000000000}
    run: *run3
    expect: {t: [0xbe9cc3ee, 0x3e9cc3ee, 0xbf8aa720, 0x3f8aa720], u: [0xbfc47d66, 0x3fc47d66, 0xc03c158e, 0x403c158e], core_state: 0x9000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, rounding code 5, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32, rounding code 5: even GRS 011, and 7 more"
    given: {a0: 0x3f7a18f5, a1: 0x3dd9aa5f, a2: 0xbf7a18f5, a3: 0xbdd9aa5f, a4: 0x3e9cc3ec, a5: 0x33a00000, a6: 0xbe9cc3ec, a7: 0xb3a00000, ra: 0x403c158b, s0: 0x35200000, s1: 0xc03c158b, s2: 0xb5200000, s3: 0x3fc47d62, s4: 0x34e40000, s5: 0xbfc47d62, s6: 0xb4e40000, core_state: 0xa000000000}
    run: *run3
    expect: {t: [0xbe9cc3ee, 0x3e9cc3ee, 0xbf8aa720, 0x3f8aa720], u: [0xbfc47d66, 0x3fc47d66, 0xc03c158e, 0x403c158e], core_state: 0xb000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, rounding code 6, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32, rounding code 6: even GRS 011, and 7 more"
    given: {a0: 0x3f7a18f5, a1: 0x3dd9aa5f, a2: 0xbf7a18f5, a3: 0xbdd9aa5f, a4: 0x3e9cc3ec, a5: 0x33a00000, a6: 0xbe9cc3ec, a7: 0xb3a00000, ra: 0x403c158b, s0: 0x35200000, s1: 0xc03c158b, s2: 0xb5200000, s3: 0x3fc47d62, s4: 0x34e40000, s5: 0xbfc47d62, s6: 0xb4e40000, core_state: 0xc000000000}
    run: *run3
    expect: {t: [0xbe9cc3ee, 0x3e9cc3ee, 0xbf8aa720, 0x3f8aa720], u: [0xbfc47d66, 0x3fc47d66, 0xc03c158e, 0x403c158e], core_state: 0xd000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, rounding code 7, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32, rounding code 7: even GRS 011, and 7 more"
    given: {a0: 0x3f7a18f5, a1: 0x3dd9aa5f, a2: 0xbf7a18f5, a3: 0xbdd9aa5f, a4: 0x3e9cc3ec, a5: 0x33a00000, a6: 0xbe9cc3ec, a7: 0xb3a00000, ra: 0x403c158b, s0: 0x35200000, s1: 0xc03c158b, s2: 0xb5200000, s3: 0x3fc47d62, s4: 0x34e40000, s5: 0xbfc47d62, s6: 0xb4e40000, core_state: 0xe000000000}
    run: *run3
    expect: {t: [0xbe9cc3ee, 0x3e9cc3ee, 0xbf8aa720, 0x3f8aa720], u: [0xbfc47d66, 0x3fc47d66, 0xc03c158e, 0x403c158e], core_state: 0xf000000000}
