id: PTO-AVS-BLOCK-FENTRY-DECODE-001
summary: The fixed bits and the fields of FENTRY
instruction: FENTRY
origin: avs fill, with the model's results
given: {sp: 0x800}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a2: 0x41cdd9a00eaceacc, a3: 0x52bf04163082dafd, a4: 0xae, memory: {0x7e0: 3a}}
    run: FENTRY [a2 ~ a4], sp!, 0x7830
    expect: {sp: 0xffffffffffff8fd0, memory: {0x7e8: ae00000000000000 fdda82301604bf52 cceaac0ea0d9cd41}}
  - name: pattern 2
    given: {a0: 47, a1: 87, a2: 2, a3: 0xf5, x0: 0x581391fbff6a3a60, x1: 0x520eb6f4e457816d, x2: 9, x3: 119, memory: {0x7b8: df}}
    run: FENTRY [x0 ~ a3], sp!, 0x4588
    expect: {sp: 0xffffffffffffc278, memory: {0x7c0: f500000000000000 0200000000000000 5700000000000000 2f00000000000000 7700000000000000 0900000000000000 6d8157e4f4b60e52 603a6afffb911358}}
  - name: pattern 3
    given: {a0: 0x4b8f1674d195f567, a1: 0x53c82e08c7c8961e, a2: 10, a3: 0xa1, a4: 74, memory: {0x7d0: f4}}
    run: FENTRY [a0 ~ a4], sp!, 0x3438
    expect: {sp: 0xffffffffffffd3c8, memory: {0x7d8: 4a00000000000000 a100000000000000 0a00000000000000 1e96c8c7082ec853 67f595d174168f4b}}
  - name: pattern 4
    given: {a0: 80, a1: 0xf0, a6: 0x4445ec6a769b9d1b, a7: 0x5531da406a525355, ra: 77, s0: 0x82, s1: 0x9c, s2: 115, s3: 0xc4, s4: 0xc7, s5: 0xf6, s6: 66, s7: 0x92, s8: 0xa8, x0: 55, x1: 110, x2: 0xab, x3: 19, memory: {0x768: 39}}
    run: FENTRY [a6 ~ a1], sp!, 0x2700
    expect: {sp: 0xffffffffffffe100, memory: {0x770: f000000000000000 5000000000000000 1300000000000000 ab00000000000000 6e00000000000000 3700000000000000 a800000000000000 9200000000000000 4200000000000000 f600000000000000 c700000000000000 c400000000000000 7300000000000000 9c00000000000000 8200000000000000 4d00000000000000 5553526a40da3155 1b9d9b766aec4544}}
  - name: pattern 5
    given: {ra: 0x58aded852d13036f, s0: 0x42293be9dbbdc252, s1: 0xbf, s2: 0x90, s3: 21, s4: 92, s5: 122, memory: {0x7c0: 89}}
    run: FENTRY [ra ~ s5], sp!, 0x2e0
    expect: {sp: 0x520, memory: {0x7c8: 7a00000000000000 5c00000000000000 1500000000000000 9000000000000000 bf00000000000000 52c2bddbe93b2942 6f03132d85edad58}}
  - name: pattern 6
    given: {a3: 0x4dcac8218dad8155, a4: 0x5c3f8dd23298327f, a5: 96, memory: {0x7e0: 6c}}
    run: FENTRY [a3 ~ a5], sp!, 0x4850
    expect: {sp: 0xffffffffffffbfb0, memory: {0x7e8: 6000000000000000 7f329832d28d3f5c 5581ad8d21c8ca4d}}
  - name: pattern 7
    given: {a0: 0x559f7d0196c09a9c, a1: 0x50baab9bd73ee4e7, a2: 120, a3: 0xfa, a4: 0x84, a5: 0xb9, a6: 87, a7: 0xba, ra: 81, s0: 70, s1: 0xe3, s2: 0xf8, memory: {0x798: 96}}
    run: FENTRY [a0 ~ s2], sp!, 0x1bc8
    expect: {sp: 0xffffffffffffec38, memory: {0x7a0: f800000000000000 e300000000000000 4600000000000000 5100000000000000 ba00000000000000 5700000000000000 b900000000000000 8400000000000000 fa00000000000000 7800000000000000 e7e43ed79babba50 9c9ac096017d9f55}}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {a0: -2, a1: -3, a2: -4, a3: 0x5326ed0e9da3ba31, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x7f0: d62ac67d9c2c4941}}
    run: FENTRY [a3 ~ a3], sp!, 0x7640
    expect: {sp: 0xffffffffffff91c0, memory: {0x7f8: 31baa39d0eed2653}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a3: 0x5326ed0e9da3ba31, memory: {0x7f0: d62ac67d9c2c4941}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: 0x90528ec5
  - name: bit 3
    run: 0x90528ec9
  - name: bit 4
    run: 0x90528ed1
  - name: bit 5
    run: 0x90528ee1
  - name: bit 6
    run: 0x90528e81
  - name: bit 14
    run: 0x9052cec1
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a3: 0x5326ed0e9da3ba31, memory: {0x7f0: d62ac67d9c2c4941}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcBegin 0
    run: 0x90500ec1
  - name: SrcBegin 1
    run: 0x90508ec1
  - name: SrcBegin 24
    run: 0x905c0ec1
  - name: SrcBegin 25
    run: 0x905c8ec1
  - name: SrcBegin 26
    run: 0x905d0ec1
  - name: SrcBegin 27
    run: 0x905d8ec1
  - name: SrcBegin 28
    run: 0x905e0ec1
  - name: SrcBegin 29
    run: 0x905e8ec1
  - name: SrcBegin 30
    run: 0x905f0ec1
  - name: SrcBegin 31
    run: 0x905f8ec1
  - name: SrcEnd 0
    run: 0x90028ec1
  - name: SrcEnd 1
    run: 0x90128ec1
  - name: SrcEnd 24
    run: 0x91828ec1
  - name: SrcEnd 25
    run: 0x91928ec1
  - name: SrcEnd 26
    run: 0x91a28ec1
  - name: SrcEnd 27
    run: 0x91b28ec1
  - name: SrcEnd 28
    run: 0x91c28ec1
  - name: SrcEnd 29
    run: 0x91d28ec1
  - name: SrcEnd 30
    run: 0x91e28ec1
  - name: SrcEnd 31
    run: 0x91f28ec1
