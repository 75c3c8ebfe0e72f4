id: AVS-BLOCK-C-BSTART-0590-001
summary: C.BSTART in 0.59.0
instruction: C.BSTART
origin: avs fill, with the model's results
from: 0.59.0
rule: A word that ends a bundle whose transfer is taken does nothing else
cases:
- name: C.BSTART DIRECT, 0 after a jump
  given: {ra: -91}
  run: BSTART DIRECT, 0x43e; C.BSTART DIRECT, 0
  expect: {tpc: 0x97c}
- name: C.BSTART DIRECT, 0 opens no bundle
  breaks: instruction-in-bundle
  run: BSTART COND, 0x43e; setc.eq zero, zero; C.BSTART DIRECT, 0; lsrget 0, ->s0
  expect: {fault: BundleControl, address: 0x97c}
- name: C.BSTART COND, 0 after a jump
  given: {ra: -91}
  run: BSTART DIRECT, 0x40c; C.BSTART COND, 0
  expect: {tpc: 0x918}
- name: C.BSTART COND, 0 opens no bundle
  breaks: instruction-in-bundle
  run: BSTART COND, 0x40c; setc.eq zero, zero; C.BSTART COND, 0; lsrget 0, ->s0
  expect: {fault: BundleControl, address: 0x918}
