id: PTO-AVS-AGU-SHI-ALIAS-001
summary: "SHI: routing, aliasing, nowhere, every code"
instruction: SHI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xbcee7f306fb41d9e], u: [28, 29, 30, 0xa50], memory: {0xa32: e9e5}}
    run: shi t#4, [u#4, -15]
    expect: {memory: {0xa32: 9e1d}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x85c], u: [28, 29, 30, 0x859147067270d106], memory: {0x852: ef94}}
    run: shi u#4, [t#4, -5]
    expect: {memory: {0x852: 06d1}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x5d0, memory: {0x5ce: 298a}}
    run: shi x3, [x3, -1]
    expect: {memory: {0x5ce: d005}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x772, memory: {0x778: d304}}
    run: shi zero, [a0, 3]
    expect: {memory: {0x778: 0000}}
  - name: SrcR is zero
    given: {a0: 0x256bc6d5c3d8c3cd, memory: {0x12: a97b}}
    run: shi a0, [zero, 9]
    expect: {memory: {0x12: cdc3}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x91e5790f9ca734e, a0: 0x16e1aaa748874bc7, a1: 0x10be028f4e5f528a, a2: 0x52ef3603a9151443, a3: 0xe216bfaa33de1fb9, a4: 0x92961c68206dea29, a5: 0xa6cbc2ff611c8cf, a6: 0xa198ce2bae1d90e5, a7: 0x2f3cee25672913a3, ra: 0xd30d24b22a353454, s0: 0x146eab0ebf13891, s2: 0x62a, s3: 0x6a0, s4: 0x7f2, s5: 0x704, s6: 0xfffffffffffff984, s7: 0x169e, s8: 0xada, x0: 0x74c, x1: 0xa80, x2: 0x706, x3: 0x77a, memory: {0x61a: c733, 0x69e: bb624d1d, 0x702: ef1f, 0x70c: 5798, 0x73e: 992d, 0x76c: 9bf3, 0x7f4: 7f6a, 0x982: 674d, 0xa76: 73f0, 0xad2: f196}}
    run: |
      shi sp, [s2, -8]
      shi a0, [s3, 0]
      shi a1, [s4, 1]
      shi a2, [s5, -1]
      shi a3, [s6, 0x7ff]
      shi a4, [s7, -0x800]
      shi a5, [s8, -4]
      shi a6, [x0, -7]
      shi a7, [x1, -5]
      shi ra, [x2, 3]
      shi s0, [x3, -7]
    expect: {memory: {0x61a: 4e73, 0x69e: 29eac74b, 0x702: 4314, 0x70c: 5434, 0x73e: e590, 0x76c: 9138, 0x7f4: 8a52, 0x982: b91f, 0xa76: a313, 0xad2: cfc8}}
  - name: turns 11 to 21
    given: {sp: 0x7a4, a0: 0xa74, a1: 0x90c, a2: 0x678, a3: 0x69a, a4: 0x74c, a5: 0x878, a6: 0x86e, a7: 0xa9e, ra: 0x458, s0: 0x664, s1: 0xff2644d4519803af, s2: 0x53eef15d643a52e3, s3: 0xc791dff104ab75a1, s4: 0xff066e48ff9a6f47, s5: 0x387c3fc36e7b1057, s6: 0xa8a9cd6378c8d822, s7: 0x90551e632370f985, s8: 0x390b2e9e4ce596f8, x0: 0x5aac7f5bce84e5ef, x1: 0x8ae03b185643452c, x2: 0xd0c10ae8dfe53f50, memory: {0x442: 9795, 0x656: 4919, 0x67a: 570a, 0x6a8: 6368, 0x766: 79c0, 0x7a6: eb84, 0x870: 0343000053c6, 0x91c: 7936, 0xa70: b569, 0xa9a: 8f0f}}
    run: |
      shi s1, [sp, 1]
      shi s2, [a0, -2]
      shi s3, [a1, 8]
      shi s4, [a2, 1]
      shi s5, [a3, 7]
      shi s6, [a4, 13]
      shi s7, [a5, -2]
      shi s8, [a6, 1]
      shi x0, [a7, -2]
      shi x1, [ra, -11]
      shi x2, [s0, -7]
    expect: {memory: {0x442: 2c45, 0x656: 503f, 0x67a: 476f, 0x6a8: 5710, 0x766: 22d8, 0x7a6: af03, 0x870: f896000085f9, 0x91c: a175, 0xa70: e352, 0xa9a: efe5}}
  - name: turns 22 to 26
    given: {sp: 0xf8c2b802623232c7, s1: 0xa4a, s2: 0x94e, x3: 0x68008d40d9bceace, t: [0xdd7ae1e1519d213c, 0x97b7a1bc5a5a7a70, 0x9ddd3894618aed5a], u: [28, 0x6a4, 0xa60, 0x726], memory: {0x698: e3d8, 0x744: 07f2, 0x934: 71a4, 0xa4e: fb43, 0xa62: 67ad}}
    run: shi x3, [s1, 2]; shi sp, [s2, -13]; shi t#1, [u#2, -6]; shi t#2, [u#3, 1]; shi t#3, [u#4, 15]
    expect: {memory: {0x698: 3c21, 0x744: 5aed, 0x934: c732, 0xa4e: ceea, 0xa62: 707a}}
  - name: turns 27 to 29
    given: {t: [0xaca, 0x9ee, 0x5fc, 0xa3a6853d084b3084], u: [0x211804fb40a58d7f, 0xe6389e24556607bb], memory: {0x5f6: 6f38, 0xa08: c198, 0xac6: 6336}}
    run: shi t#4, [t#1, -2]; shi u#1, [t#2, 13]; shi u#2, [t#3, -3]
    expect: {memory: {0x5f6: bb07, 0xa08: 7f8d, 0xac6: 8430}}
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0x5d6], u: [0x476, 29, 0x124c87457ee61165, 0x2ae782f55636019f], memory: {0x47e: 91d5, 0x5f4: e3a2}}
    run: shi u#3, [t#4, 15]; shi u#4, [u#1, 4]
    expect: {memory: {0x47e: 9f01, 0x5f4: 6511}}
