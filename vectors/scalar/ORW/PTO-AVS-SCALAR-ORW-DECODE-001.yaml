id: PTO-AVS-SCALAR-ORW-DECODE-001
summary: "ORW: encoding"
instruction: ORW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of orw a4, u#4.sw<<19, ->a7
    given: {a4: 0x99ae88bb13c858fe, a7: -91, u: [28, 29, 30, 0x19ef299bee81c1a1]}
    run: orw a4, u#4.sw<<19, ->a7
    expect: {a7: 0x1fc858fe}
  - name: the fields of orw s5, a0.not<<16, ->s3
    given: {a0: 0x4eb1dba4fef8395d, s3: -91, s5: 0x5d00badca25f62ff}
    run: orw s5, a0.not<<16, ->s3
    expect: {s3: 0xffffffffe6ff62ff}
  - name: the fields of orw s8, a7.uw<<1, ->s1
    given: {a7: 0xa00daa2b115ce466, s1: -91, s8: 0x6f76aa88b2d19175}
    run: orw s8, a7.uw<<1, ->s1
    expect: {s1: 0xffffffffb2f9d9fd}
  - name: the fields of orw a7, a3.sw<<10, ->x1
    given: {a3: 0x1758b42a7e6729b0, a7: 0x6f52cc400f13fc61, x1: -91}
    run: orw a7, a3.sw<<10, ->x1
    expect: {x1: 0xffffffff9fb7fc61}
  - name: the fields of orw x1, u#3<<12, ->s7
    given: {s7: -91, x1: 0x7982099184b545d2, u: [28, 29, 0xaa029b53ae81c49c]}
    run: orw x1, u#3<<12, ->s7
    expect: {s7: 0xffffffff9cfdc5d2}
  - name: the fields of orw s1, zero<<5, ->s6
    given: {s1: 0xc1e467588c5757a9, s6: -91}
    run: orw s1, zero<<5, ->s6
    expect: {s6: 0xffffffff8c5757a9}
  - name: the fields of orw ra, s5.sw<<30, ->a0
    given: {a0: -91, ra: 0x440557adb5ea08f8, s5: 0xabed61893c895472}
    run: orw ra, s5.sw<<30, ->a0
    expect: {a0: 0xffffffffb5ea08f8}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa906f3d0af7268c0, a1: 0x22498d3eb2a8be97, a2: -91}
  cases:
  - name: bit 1 inverted
    run: 0x62313227
  - name: bit 3 inverted
    run: 0x6231322d
  - name: bit 6 inverted
    run: 0x62313265
  - name: bit 14 inverted
    run: 0x62317225
