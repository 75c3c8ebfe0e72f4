id: PTO-AVS-AGU-SD-PCR-BOUND-001
summary: "SD.PCR: offsets, crossings, last places"
instruction: SD.PCR
origin: avs fill, with the model's results
run: sd.pcr a0, [0x100]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xfffffffffffc093c, a0: 0x556b34e8a7cc6259, memory: {0x938: cb8824e7d9d6e50c}}
    run: sd.pcr a0, [0xffff]
    expect: {memory: {0x938: 5962cca7e8346b55}}
  - name: by the smallest
    given: {tpc: 0x40450, a0: 0xea2ea5a8b6507b94, memory: {0x450: e76d7839b434fd3e}}
    run: sd.pcr a0, [-0x10000]
    expect: {memory: {0x450: 947b50b6a8a52eea}}
- rule: The base is TPC, rounded down to 4
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, a0: 0xd435c4aabdf428c, memory: {0x9a0: 011208772ab67022}}
    run: sd.pcr a0, [0x228]
    expect: {memory: {0x9a0: 8c42dfab4a5c430d}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {tpc: 0x140, a0: 0xa4f7410d2a64cb41, memory: {0x540: 4778b3718f745eaa}}
    expect: {memory: {0x540: 41cb642a0d41f7a4}}
  - name: down across a line
    given: {tpc: 0xe78, a0: 0x6cd3a221c3c24996, memory: {0xa78: 29748e76dfb421a1}}
    run: sd.pcr a0, [-0x100]
    expect: {memory: {0xa78: 9649c2c321a2d36c}}
  - name: up across a page
    given: {tpc: 0x4c00, a0: 0x27226bd4c860d90a, memory_size: 32768, memory: {0x5000: 4f4e21dd81e92f06}}
    expect: {memory: {0x5000: 0ad960c8d46b2227}}
  - name: down across a page
    given: {tpc: 0xf3f8, a0: 0xddca61b9c057b1c1, memory_size: 65536, memory: {0xeff8: 31079d3d5b8f3e70}}
    run: sd.pcr a0, [-0x100]
    expect: {memory: {0xeff8: c1b157c0b961cadd}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1153595219a781ec, memory: {0xff8: 9bf7b389160ac821}}
    run: sd.pcr a0, [0x3be]
    expect: {memory: {0xff8: ec81a71952595311}}
  - name: the end of an application's memory
    given: {a0: 0x57b7b636acf3c641, ring: 9, memory: {0xbf8: ff9d5577d3d45efa}}
    run: sd.pcr a0, [0x2be]
    expect: {memory: {0xbf8: 41c6f3ac36b6b757}}
