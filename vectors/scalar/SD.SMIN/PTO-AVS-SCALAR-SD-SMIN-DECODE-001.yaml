id: PTO-AVS-SCALAR-SD-SMIN-DECODE-001
summary: "SD.SMIN: encoding"
instruction: SD.SMIN
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of sd.smin.f [t#4], t#3
    given: {t: [24, 25, 0x46c5c99e36880e3d, 0x860], memory: {0x860: 0ceb990db9b74250}}
    run: sd.smin.f [t#4], t#3
    expect: {memory: {0x860: 3d0e88369ec9c546}}
  - name: the fields of sd.smin [a3], u#2
    given: {a3: 0x588, u: [28, 0x4bce8680fdf60dff], memory: {0x588: 07fcf51cc27b8a74}}
    run: sd.smin [a3], u#2
    expect: {memory: {0x588: ff0df6fd8086ce4b}}
  - name: the fields of sd.smin.rl [t#3], s6
    given: {s6: 0x6f183c5196311035, t: [24, 25, 0x7e0], memory: {0x7e0: 706c6262032e7174}}
    run: sd.smin.rl [t#3], s6
    expect: {memory: {0x7e0: 35103196513c186f}}
  - name: the fields of sd.smin.rl [s5], s3
    given: {s3: 0x46042597aad5b2de, s5: 0x6c0, memory: {0x6c0: add396dbcc2eec6c}}
    run: sd.smin.rl [s5], s3
    expect: {memory: {0x6c0: deb2d5aa97250446}}
  - name: the fields of sd.smin.rlf [a5], a3
    given: {a3: 0x44b2719a6ee0ed34, a5: 0x4d0, memory: {0x4d0: f5250eb9fc114e7d}}
    run: sd.smin.rlf [a5], a3
    expect: {memory: {0x4d0: 34ede06e9a71b244}}
  - name: the fields of sd.smin.f [s1], a0
    given: {a0: 0x5722cf766a5f6c21, s1: 0x908, memory: {0x908: e1d5dfbe4ab1546c}}
    run: sd.smin.f [s1], a0
    expect: {memory: {0x908: 216c5f6a76cf2257}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x8a0, a1: 0x502927d84836b407, memory: {0x8a0: 1a7fbea9c09af556}}
  cases:
  - name: bit 3 inverted
    run: 0x50315003
  - name: bit 4 inverted
    run: 0x5031501b
  - name: bit 5 inverted
    run: 0x5031502b
  - name: bit 7 inverted
    run: 0x5031508b
  - name: bit 8 inverted
    run: 0x5031510b
  - name: bit 9 inverted
    run: 0x5031520b
  - name: bit 10 inverted
    run: 0x5031540b
  - name: bit 11 inverted
    run: 0x5031580b
  - name: bit 13 inverted
    run: 0x5031700b
  - name: bit 14 inverted
    run: 0x5031100b
  - name: bit 26 inverted
    run: 0x5431500b
  - name: bit 31 inverted
    run: 0xd031500b
