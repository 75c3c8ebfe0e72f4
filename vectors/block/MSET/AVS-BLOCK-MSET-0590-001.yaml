id: AVS-BLOCK-MSET-0590-001
summary: MSET in 0.59.0
instruction: MSET
origin: avs fill, with the model's results
from: 0.59.0
rule: MSET fills a range of any length, unless it wraps or leaves memory
given: {a1: 0xa5, a2: 65}
run: MSET [a0, a1, a2]
expect: {fault: IllegalInstruction}
cases:
- name: 64 bytes
  given: {a0: 0x437, a1: 0xd50d661aac541be3, a2: 64}
  expect: {memory: {0x437: (e3)*64}}
- name: 65 bytes
  given: {a0: 0x40d, a1: 0xfe3dc1850ac9a311}
  expect: {memory: {0x40d: (11)*65}}
- name: 127 bytes
  given: {a0: 0x401, a1: 0xd27c9b686b284bff, a2: 127}
  expect: {memory: {0x401: (ff)*127}}
- name: 128 bytes
  given: {a0: 0x41e, a1: 0xaee327651ad1764b, a2: 0x80}
  expect: {memory: {0x41e: (4b)*128}}
- name: 256 bytes
  given: {a0: 0x42f, a1: 0x91cfc8ecf3328d2f, a2: 0x100}
  expect: {memory: {0x42f: (2f)*256}}
- name: 257 bytes
  given: {a0: 0x432, a1: 0xa97188bc7e63cfef, a2: 0x101}
  expect: {memory: {0x432: (ef)*257}}
- name: 1024 bytes
  given: {a0: 0x414, a1: 0x2bbb25773683d1b9, a2: 0x400}
  expect: {memory: {0x414: (b9)*1024}}
- name: 0x41 bytes from 0xfc0
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0xfc0}
  expect: {fault: DataPage, address: 0xfc0}
- name: 0x10001 bytes from 0x400
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x400, a2: 0x10001}
  expect: {fault: DataPage, address: 0x400}
- name: 0x100000001 bytes from 0x400
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x400, a2: 0x100000001}
  expect: {fault: DataPage, address: 0x400}
- name: 0xffffffffffffffff bytes from 0x0
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -1}
  expect: {fault: DataPage, address: 0x0}
- name: 0x1 bytes from 0xffffffffffffffff
  breaks: fill-within-limit
  given: {a0: -1, a2: 1}
- name: 0x10 bytes from 0xfffffffffffffff8
  breaks: fill-within-limit
  given: {a0: -8, a2: 16}
- name: 0xffffffffffffffff bytes from 0x400
  breaks: fill-within-limit
  given: {a0: 0x400, a2: -1}
