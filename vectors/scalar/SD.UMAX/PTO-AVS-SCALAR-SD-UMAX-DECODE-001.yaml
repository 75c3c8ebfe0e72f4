id: PTO-AVS-SCALAR-SD-UMAX-DECODE-001
summary: "SD.UMAX: encoding"
instruction: SD.UMAX
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of sd.umax.rlf [a2], a5
    given: {a2: 0x560, a5: 0x6c2903617cce657f, memory: {0x560: 5243a3e0f36c0a47}}
    run: sd.umax.rlf [a2], a5
    expect: {memory: {0x560: 7f65ce7c6103296c}}
  - name: the fields of sd.umax.f [a1], a2
    given: {a1: 0x6b8, a2: 0x5902b63142b9a3f4, memory: {0x6b8: 3ecf405588543e4d}}
    run: sd.umax.f [a1], a2
    expect: {memory: {0x6b8: f4a3b94231b60259}}
  - name: the fields of sd.umax [t#4], s7
    given: {s7: 0x7bc831f5c0c60932, t: [24, 25, 26, 0x7e8], memory: {0x7e8: 88b88a1350e7526d}}
    run: sd.umax [t#4], s7
    expect: {memory: {0x7e8: 3209c6c0f531c87b}}
  - name: the fields of sd.umax.rl [s1], u#1
    given: {s1: 0x818, u: [0x7f051082bb519ad9], memory: {0x818: dfde78f62ca0486a}}
    run: sd.umax.rl [s1], u#1
    expect: {memory: {0x818: d99a51bb8210057f}}
  - name: the fields of sd.umax.f [u#3], a7
    given: {a7: 0x58e859174d977d3c, u: [28, 29, 0x618], memory: {0x618: b795242c17fee34a}}
    run: sd.umax.f [u#3], a7
    expect: {memory: {0x618: 3c7d974d1759e858}}
  - name: the fields of sd.umax.rl [s6], t#4
    given: {s6: 0x7d0, t: [24, 25, 26, 0x54deb6e34fd53559], memory: {0x7d0: cb15dcc3bd74cd4a}}
    run: sd.umax.rl [s6], t#4
    expect: {memory: {0x7d0: 5935d54fe3b6de54}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x740, a1: 0x63b7550ff7dae76b, memory: {0x740: 29f5fe57c3933e4e}}
  cases:
  - name: bit 3 inverted
    run: 0x60315003
  - name: bit 4 inverted
    run: 0x6031501b
  - name: bit 5 inverted
    run: 0x6031502b
  - name: bit 7 inverted
    run: 0x6031508b
  - name: bit 8 inverted
    run: 0x6031510b
  - name: bit 9 inverted
    run: 0x6031520b
  - name: bit 10 inverted
    run: 0x6031540b
  - name: bit 11 inverted
    run: 0x6031580b
  - name: bit 13 inverted
    run: 0x6031700b
  - name: bit 14 inverted
    run: 0x6031100b
  - name: bit 26 inverted
    run: 0x6431500b
  - name: bit 31 inverted
    run: 0xe031500b
