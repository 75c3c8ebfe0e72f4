id: AVS-BLOCK-B-HINT-0590-001
summary: B.HINT in 0.59.0
instruction: B.HINT
origin: avs fill, with the model's results
from: 0.59.0
rule: A word that ends a bundle whose transfer is taken does nothing else
cases:
- name: B.HINT TRACE.begin after a jump
  given: {ra: -91}
  run: BSTART DIRECT, 0x463; B.HINT TRACE.begin
  expect: {tpc: 0x9c6}
- name: B.HINT TRACE.begin opens no bundle
  breaks: instruction-in-bundle
  run: BSTART COND, 0x463; setc.eq zero, zero; B.HINT TRACE.begin; lsrget 0, ->s0
  expect: {fault: BundleControl, address: 0x9c6}
