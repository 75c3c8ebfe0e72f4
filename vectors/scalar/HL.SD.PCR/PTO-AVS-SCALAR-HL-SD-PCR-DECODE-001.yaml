id: PTO-AVS-SCALAR-HL-SD-PCR-DECODE-001
summary: "HL.SD.PCR: encoding"
instruction: HL.SD.PCR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.sd.pcr s2, [0x5741c68]
    given: {tpc: 0xffffffffea2f9670, s2: 0xee204c422c5de35d, memory: {0x810: 633505c71e9cda31}}
    run: hl.sd.pcr s2, [0x5741c68]
    expect: {memory: {0x810: 5de35d2c424c20ee}}
  - name: the fields of hl.sd.pcr u#3, [0x2116a98]
    given: {tpc: 0xfffffffff7ba5ab8, u: [28, 29, 0xa2514fde93f73778], memory: {0x518: c1696c16eecdb0e5}}
    run: hl.sd.pcr u#3, [0x2116a98]
    expect: {memory: {0x518: 7837f793de4f51a2}}
  - name: the fields of hl.sd.pcr a0, [0x9f92123]
    given: {tpc: 0xffffffffd81b82fc, a0: 0x280b11835fc42fc5, memory: {0x788: 0388410944702ce8}}
    run: hl.sd.pcr a0, [0x9f92123]
    expect: {memory: {0x788: c52fc45f83110b28}}
  - name: the fields of hl.sd.pcr a3, [-0x5b1bdbb]
    given: {tpc: 0x16c7016c, a3: 0xeb01faedd1ff8a73, memory: {0xa80: 2547768427a7314f}}
    run: hl.sd.pcr a3, [-0x5b1bdbb]
    expect: {memory: {0xa80: 738affd1edfa01eb}}
  - name: the fields of hl.sd.pcr s5, [-0xfb5ae2]
    given: {tpc: 0x3ed74d0, s5: 0x31e1e0d7da2ef436, memory: {0x948: 5729fa3397869fca}}
    run: hl.sd.pcr s5, [-0xfb5ae2]
    expect: {memory: {0x948: 36f42edad7e0e131}}
  - name: the fields of hl.sd.pcr ra, [0x48ad0f6]
    given: {tpc: 0xffffffffedd4c718, ra: 0x4b5ac037367e106d, memory: {0xaf0: 2523205c5cade399}}
    run: hl.sd.pcr ra, [0x48ad0f6]
    expect: {memory: {0xaf0: 6d107e3637c05a4b}}
  - name: the fields of hl.sd.pcr s6, [-0xf5c607f]
    given: {tpc: 0x3d718ba4, s6: 0x9fcb383f0c2d6a9f, memory: {0x9a8: d1e54eac0d05ddfe}}
    run: hl.sd.pcr s6, [-0xf5c607f]
    expect: {memory: {0x9a8: 9f6a2d0c3f38cb9f}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x41ee937c9759055a, memory: {0x590: 63dd195c505f97}}
  cases:
  - name: bit 16 inverted
    run: 0x12413068000e
  - name: bit 17 inverted
    run: 0x1241306b000e
  - name: bit 18 inverted
    run: 0x1241306d000e
  - name: bit 19 inverted
    run: 0x12413061000e
  - name: bit 20 inverted
    run: 0x12413079000e
  - name: bit 21 inverted
    run: 0x12413049000e
  - name: bit 30 inverted
    run: 0x12417069000e
