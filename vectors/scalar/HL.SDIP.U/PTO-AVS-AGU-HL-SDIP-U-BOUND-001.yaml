id: PTO-AVS-AGU-HL-SDIP-U-BOUND-001
summary: HL.SDIP.U at the limits of its offset and of memory
instruction: HL.SDIP.U
origin: avs fill, with the model's results
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x4128b14d085184be, a1: 0x391cd437affc2108, a2: 0x718, memory: {0x718: cf327a62adb00b1d 0b3b02cd6d136608}}
    run: hl.sdip.u a0, a1, [a2, 0]
    expect: {memory: {0x718: be8451084db12841 0821fcaf37d41c39}}
  - name: by -1
    given: {a0: 0x49cda016e528c7cb, a1: 0xc3aeabd41b6d336d, a2: 0x521, memory: {0x520: 310bf450a90dcb8a 59baacb1285a1d5a}}
    run: hl.sdip.u a0, a1, [a2, -1]
    expect: {memory: {0x520: cbc728e516a0cd49 6d336d1bd4abaec3}}
  - name: by the largest
    given: {a0: 0x26c9917e0f24c388, a1: 0xb0cc4aded55e373f, a2: 0xffffffffffff0751, memory: {0x750: 3985ec12d22d0277 5b91c48c8f224d41}}
    run: hl.sdip.u a0, a1, [a2, 0xffff]
    expect: {memory: {0x750: 88c3240f7e91c926 3f375ed5de4accb0}}
  - name: by the smallest
    given: {a0: 0x883b85c0c377b9d7, a1: 0x81bee350149afb34, a2: 0x10900, memory: {0x900: b1e0dfff55b0183a 0df2178158ad84d4}}
    run: hl.sdip.u a0, a1, [a2, -0x10000]
    expect: {memory: {0x900: d7b977c3c0853b88 34fb9a1450e3be81}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xa30adfbf361e8c4b, a1: 0xaecc89c999127515, a2: 0xfe3, memory: {0xff0: 2133a306b32dbae5 51241fb13df499a1}}
    run: hl.sdip.u a0, a1, [a2, 13]
    expect: {memory: {0xff0: 4b8c1e36bfdf0aa3 15751299c989ccae}}
  - name: the end of an application's memory
    given: {a0: 0xce5eb170dcd139b6, a1: 0x7648776dc6c717d1, a2: 0xbf5, ring: 5, memory: {0xbf0: 81a77001b05e8de7 8f075ba96ef425ac}}
    run: hl.sdip.u a0, a1, [a2, -5]
    expect: {memory: {0xbf0: b639d1dc70b15ece d117c7c66d774876}}
