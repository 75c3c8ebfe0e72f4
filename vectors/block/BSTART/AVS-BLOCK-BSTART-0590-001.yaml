id: AVS-BLOCK-BSTART-0590-001
summary: BSTART in 0.59.0
instruction: BSTART
origin: avs fill, with the model's results
from: 0.59.0
rule: A word that ends a bundle whose transfer is taken does nothing else
cases:
- name: BSTART DIRECT, 0 after a jump
  given: {ra: -91}
  run: BSTART DIRECT, 0x419; BSTART DIRECT, 0
  expect: {tpc: 0x932}
- name: BSTART DIRECT, 0 opens no bundle
  breaks: instruction-in-bundle
  run: BSTART COND, 0x419; setc.eq zero, zero; BSTART DIRECT, 0; lsrget 0, ->s0
  expect: {fault: BundleControl, address: 0x932}
- name: BSTART COND, 0 after a jump
  given: {ra: -91}
  run: BSTART DIRECT, 0x468; BSTART COND, 0
  expect: {tpc: 0x9d0}
- name: BSTART COND, 0 opens no bundle
  breaks: instruction-in-bundle
  run: BSTART COND, 0x468; setc.eq zero, zero; BSTART COND, 0; lsrget 0, ->s0
  expect: {fault: BundleControl, address: 0x9d0}
