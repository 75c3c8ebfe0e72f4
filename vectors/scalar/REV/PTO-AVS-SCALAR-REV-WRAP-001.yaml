id: PTO-AVS-SCALAR-REV-WRAP-001
summary: REV on runs of every kind, those that wrap included
instruction: REV
origin: avs fill, with the model's results
rule: The run goes up from its first bit, and wraps from bit 63 to bit 0
given: {a1: -91}
run: rev a0, 60, 8, ->a1
cases:
- name: 64 from bit 0
  given: {a0: 0xa47a47a2a23a63d6}
  run: rev a0, 0, 64, ->a1
  expect: {a1: 0xd6633aa2a2477aa4}
- name: 64 from bit 0, inverted
  given: {a0: 0x5b85b85d5dc59c29}
  run: rev a0, 0, 64, ->a1
  expect: {a1: 0x299cc55d5db8855b}
- name: 64 from bit 0, all clear
  run: rev a0, 0, 64, ->a1
  expect: {a1: 0}
- name: 1 from bit 0
  given: {a0: 0x1aa11cb93b8f4673}
  run: rev a0, 0, 1, ->a1
  expect: {a1: 0}
- name: 1 from bit 0, inverted
  given: {a0: 0xe55ee346c470b98c}
  run: rev a0, 0, 1, ->a1
  expect: {a1: 0}
- name: 1 from bit 0, all clear
  given: {a0: -2}
  run: rev a0, 0, 1, ->a1
  expect: {a1: 0}
- name: 1 from bit 63
  given: {a0: 0x8473c4ae55a443a1}
  run: rev a0, 63, 1, ->a1
  expect: {a1: 0}
- name: 1 from bit 63, inverted
  given: {a0: 0x7b8c3b51aa5bbc5e}
  run: rev a0, 63, 1, ->a1
  expect: {a1: 0}
- name: 1 from bit 63, all clear
  given: {a0: 0x7fffffffffffffff}
  run: rev a0, 63, 1, ->a1
  expect: {a1: 0}
- name: 16 from bit 8
  given: {a0: 0x4e6dc53cbd92413a}
  run: rev a0, 8, 16, ->a1
  expect: {a1: 0x4192}
- name: 16 from bit 8, inverted
  given: {a0: 0xb1923ac3426dbec5}
  run: rev a0, 8, 16, ->a1
  expect: {a1: 0xbe6d}
- name: 32 from bit 32
  given: {a0: 0xbd752f9d71427f2b}
  run: rev a0, 32, 32, ->a1
  expect: {a1: 0x9d2f75bd}
- name: 32 from bit 32, inverted
  given: {a0: 0x428ad0628ebd80d4}
  run: rev a0, 32, 32, ->a1
  expect: {a1: 0x62d08a42}
- name: 2 from bit 63
  given: {a0: 0x15fa403c66496333}
  run: rev a0, 63, 2, ->a1
  expect: {a1: 0}
- name: 2 from bit 63, inverted
  given: {a0: 0xea05bfc399b69ccc}
  run: rev a0, 63, 2, ->a1
  expect: {a1: 0}
- name: 8 from bit 60
  given: {a0: 0xd3a18ddc36c1f59b}
  expect: {a1: 0xbd}
- name: 8 from bit 60, inverted
  given: {a0: 0x2c5e7223c93e0a64}
  expect: {a1: 66}
- name: 8 from bit 60, all but the top set
  given: {a0: 0xfed5d1fe66f4ea77}
  expect: {a1: 127}
- name: 8 from bit 60, only the top set
  given: {a0: 0x799bace882a76d8}
  expect: {a1: 0x80}
- name: 8 from bit 60, all clear
  given: {a0: 0xffffffffffffff0}
  expect: {a1: 0}
- name: 56 from bit 40
  given: {a0: 0x338da907bc413f8f}
  run: rev a0, 40, 56, ->a1
  expect: {a1: 0xa98d338f3f41bc}
- name: 56 from bit 40, inverted
  given: {a0: 0xcc7256f843bec070}
  run: rev a0, 40, 56, ->a1
  expect: {a1: 0x5672cc70c0be43}
- name: 63 from bit 33
  given: {a0: 0x9a9d5e3bb5b08c57}
  run: rev a0, 33, 63, ->a1
  expect: {a1: 0}
- name: 63 from bit 33, inverted
  given: {a0: 0x6562a1c44a4f73a8}
  run: rev a0, 33, 63, ->a1
  expect: {a1: 0}
- name: 64 from bit 1
  given: {a0: 0x200a496aaaecef15}
  run: rev a0, 1, 64, ->a1
  expect: {a1: 0x8a777655b5240590}
- name: 64 from bit 1, inverted
  given: {a0: 0xdff5b695551310ea}
  run: rev a0, 1, 64, ->a1
  expect: {a1: 0x758889aa4adbfa6f}
- name: 64 from bit 1, all clear
  run: rev a0, 1, 64, ->a1
  expect: {a1: 0}
- name: 24 from bit 56
  given: {a0: 0x7d4524c2f06fb11c}
  run: rev a0, 56, 24, ->a1
  expect: {a1: 0x7d1cb1}
- name: 24 from bit 56, inverted
  given: {a0: 0x82badb3d0f904ee3}
  run: rev a0, 56, 24, ->a1
  expect: {a1: 0x82e34e}
- name: 40 from bit 16
  given: {a0: 0x2d885982e4370574}
  run: rev a0, 16, 40, ->a1
  expect: {a1: 0x37e4825988}
- name: 40 from bit 16, inverted
  given: {a0: 0xd277a67d1bc8fa8b}
  run: rev a0, 16, 40, ->a1
  expect: {a1: 0xc81b7da677}
- name: 48 from bit 48
  given: {a0: 0x571f2791a8c90b6e}
  run: rev a0, 48, 48, ->a1
  expect: {a1: 0x1f576e0bc9a8}
- name: 48 from bit 48, inverted
  given: {a0: 0xa8e0d86e5736f491}
  run: rev a0, 48, 48, ->a1
  expect: {a1: 0xe0a891f43657}
- name: 12 from bit 0
  given: {a0: 0x26e647fd141e3bb5}
  run: rev a0, 0, 12, ->a1
  expect: {a1: 0}
- name: 12 from bit 0, inverted
  given: {a0: 0xd919b802ebe1c44a}
  run: rev a0, 0, 12, ->a1
  expect: {a1: 0}
- name: 14 from bit 8
  given: {a0: 0x20782ef10ae3aa7f}
  run: rev a0, 8, 14, ->a1
  expect: {a1: 0}
- name: 14 from bit 8, inverted
  given: {a0: 0xdf87d10ef51c5580}
  run: rev a0, 8, 14, ->a1
  expect: {a1: 0}
- name: 15 from bit 0
  given: {a0: 0x670e14ff47dfcadf}
  run: rev a0, 0, 15, ->a1
  expect: {a1: 0}
- name: 15 from bit 0, inverted
  given: {a0: 0x98f1eb00b8203520}
  run: rev a0, 0, 15, ->a1
  expect: {a1: 0}
- name: all set
  given: {a0: -1}
  run: rev a0, 5, 64, ->a1
  expect: {a1: -1}
- name: a low word of zeros
  given: {a0: 0xffffffff00000000}
  run: rev a0, 0, 32, ->a1
  expect: {a1: 0}
- name: a negative low word
  given: {a0: 0x979567f7}
  run: rev a0, 0, 32, ->a1
  expect: {a1: 0xf7679597}
