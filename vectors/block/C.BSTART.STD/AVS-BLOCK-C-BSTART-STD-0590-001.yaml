id: AVS-BLOCK-C-BSTART-STD-0590-001
summary: C.BSTART.STD in 0.59.0
instruction: C.BSTART.STD
origin: avs fill, with the model's results
from: 0.59.0
rule: A word that ends a bundle whose transfer is taken does nothing else
cases:
- name: C.BSTART.STD FALL after a jump
  given: {ra: -91}
  run: BSTART DIRECT, 0x466; C.BSTART.STD FALL
  expect: {tpc: 0x9cc}
- name: C.BSTART.STD FALL opens no bundle
  breaks: instruction-in-bundle
  run: BSTART COND, 0x466; setc.eq zero, zero; C.BSTART.STD FALL; lsrget 0, ->s0
  expect: {fault: BundleControl, address: 0x9cc}
